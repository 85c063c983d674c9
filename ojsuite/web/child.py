"""Run one of the judge's own commands in a child process, one at a time."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from ojsuite.core.messages import spoken
from ojsuite.core.process import signals

LONGEST_LINE = 1 << 26
ENTRY = "import sys; sys.path[:], sys.argv[0] = {!r}, {!r}; import ojsuite.cli as c; exit(c.main())"
turn = asyncio.Lock()  # two at once would slow each other's programs


@asynccontextmanager
async def command(here: Path, *words: str | Path) -> AsyncIterator[Process]:
    """However the block ends, so does the child, and with it the program that it judges."""
    entry = ENTRY.format(sys.path, sys.argv[0])
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", entry, *words, "--lang", spoken()),
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=PIPE,
        cwd=here,
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "GITHUB_ACTIONS": ""},
        limit=LONGEST_LINE,
    )

    def end() -> None:
        with suppress(ProcessLookupError):
            child.terminate()

    signals.cleanups.append(end)
    try:
        yield child
    finally:
        signals.cleanups.remove(end)
        if child.returncode is None and not (child.stdout and child.stdout.at_eof()):
            end()
        await asyncio.shield(child.communicate())


@contextmanager
def frozen(file: Path, source: bytes) -> Iterator[Path]:
    """A copy that typing does not change. It lies beside the file, to find the same headers."""
    file.parent.mkdir(parents=True, exist_ok=True)
    copy = file.with_name(f".judged-{os.getpid()}-{file.name}")

    def remove() -> None:
        copy.unlink(missing_ok=True)

    signals.cleanups.append(remove)
    try:
        copy.write_bytes(source)
        yield copy
    finally:
        signals.cleanups.remove(remove)
        remove()
