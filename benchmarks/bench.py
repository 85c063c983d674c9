"""Time whole commands and screens. Run by `make bench`; arguments choose among the parts.

This interpreter runs both judges and every Python program.
"""

import json
import os
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from course import course
from record import record
from saves import cause, presubmit, save
from throughput import cases, large, shrink, stress, suite, tree, write_programs
from whole_class import whole_class


def page(work: Path) -> None:
    """It comes last and is imported late, or its size would show in every later peak of memory."""
    from page import time_page

    time_page(work)


PARTS = (
    cases, suite, tree, save, presubmit, cause, course, whole_class, large, stress, shrink,
    record, page,
)  # fmt: skip


def prepare(work: Path) -> None:
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "GITHUB_ACTIONS"):
        os.environ.pop(name, None)
    os.environ["XDG_CACHE_HOME"] = str(work / "cache")
    os.environ["XDG_STATE_HOME"] = os.environ["XDG_CONFIG_HOME"] = str(work / "home")
    updates = work / "cache" / "online-judge-tools" / "pypi.json"  # filled, so oj asks no server
    updates.parent.mkdir(parents=True)
    packages = ("online-judge-tools", "online-judge-api-client")
    updates.write_text(
        json.dumps({p: {"time": time.time(), "version": version(p)} for p in packages})
    )
    write_programs(work)


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no part is named {unknown.pop()}; there are {', '.join(parts)}")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print(f"Python {sys.version.split()[0]}, {len(os.sched_getaffinity(0))} cores; medians")
    with tempfile.TemporaryDirectory() as work:
        prepare(Path(work))
        # The parts share a cache, so they keep their order: `save` must find no header there.
        for name, part in parts.items():
            if name in (sys.argv[1:] or parts):
                part(Path(work))
        headers = [file.stat().st_size / 2**20 for file in Path(work, "cache").rglob("*.gch")]
        print(f"left in the cache: {len(headers)} precompiled headers, {sum(headers):.0f} MB")


if __name__ == "__main__":
    main()
