"""Ask the service for something in a child process, so that it can be stopped at any moment."""

import asyncio
import pickle
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process import signals
from ojsuite.core.text import both_ends, decode
from ojsuite.service.events import Done, Error, Event
from ojsuite.service.remote import LENGTH_BYTES, QuotedCase, Service, encode_request, make_command
from ojsuite.service.request import Request

REPORT_END = 4000
turn = asyncio.Lock()  # Two children at once would slow each other's programs.
spares: list[asyncio.Task[Process]] = []


def start_spare() -> None:
    """From now on, each child does its imports before it is needed."""
    spares[:] = [asyncio.create_task(_start())]


async def _start() -> Process:
    return await asyncio.create_subprocess_exec(
        *make_command(), stdin=PIPE, stdout=PIPE, stderr=PIPE
    )


async def _take_spare() -> Process | None:
    for spare in spares:
        with suppress(OSError):  # It could not be started then, but another may be now.
            child = await asyncio.shield(spare)
            return child if child.returncode is None else None
    return None


async def ask(
    service: Service, request: Request, stdin: Path, hear: Callable[[Event | QuotedCase], None]
) -> None:
    """However this ends, so does the child, and with it the program that it judges."""
    child = await _take_spare() or await _start()
    assert child.stdin and child.stdout and child.stderr

    def end() -> None:
        with suppress(ProcessLookupError):
            child.terminate()

    signals.cleanups.append(end)
    is_over = False
    try:
        child.stdin.write(encode_request(service, request, stdin))
        child.stdin.close()
        while not is_over:
            length = int.from_bytes(await child.stdout.readexactly(LENGTH_BYTES))
            hear(event := pickle.loads(await child.stdout.readexactly(length)))
            is_over = isinstance(event, Done) or (isinstance(event, Error) and event.is_final)
    except asyncio.IncompleteReadError:
        said = both_ends(decode(await child.stderr.read()), REPORT_END)
        raise JudgeError(tr("the judge stopped before it had finished"), said) from None
    finally:
        signals.cleanups.remove(end)
        if not is_over:
            end()
        if spares:
            start_spare()
        await asyncio.shield(child.communicate())
