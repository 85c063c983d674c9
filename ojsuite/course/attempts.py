"""Each source that was judged, or that would else have been lost, as a file named for its result.

The name is TIME_VERDICT_PASSED-of-TOTAL_SLOWESTms.EXT, or TIME_kept.EXT. Users' folders hold these,
so every later release must read them.
"""

import hashlib
import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import entries
from ojsuite.judging.result import Result

TIME = "%Y-%m-%d-%H%M%S-%f"
NAME = r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})_(?:kept|([A-Z]+)_(\d+)-of-(\d+)_(\d+)ms)\.(?:cpp|py)"


class Attempt(NamedTuple):
    file: Path
    time: datetime
    verdict: str = ""  # empty if it was only kept
    passed: int = 0
    total: int = 0
    slowest_ms: int = 0

    @property
    def language(self) -> str:
        return "cpp" if self.file.suffix == ".cpp" else "python"


def attempts_in(folder: Path) -> list[Attempt]:
    """Return them with the newest first."""
    found = []
    for file in entries(folder):
        if parts := re.fullmatch(NAME, file.name):
            time, verdict, *numbers = parts.groups("")
            counts = [int(number or 0) for number in numbers]
            found.append(Attempt(file, datetime.strptime(time, TIME), verdict, *counts))
    return sorted(found, key=lambda attempt: attempt.time, reverse=True)


def record(folder: Path, source: bytes, result: Result) -> None:
    outcome = f"{result.verdict}_{result.passed}-of-{len(result.cases)}_{result.slowest_ms}ms"
    _add(folder, outcome + result.solution.suffix, source)


def keep(folder: Path, suffix: str, source: bytes) -> str:
    """Return the name of an attempt that holds this source, unless it is blank."""
    if not source.strip():
        return ""
    return find(folder, suffix, version_of(source)) or _add(folder, f"kept{suffix}", source)


def find(folder: Path, suffix: str, version: str) -> str:
    files = (one.file for one in attempts_in(folder) if one.file.suffix == suffix)
    return next((file.name for file in files if version_of(file.read_bytes()) == version), "")


def version_of(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()


def _add(folder: Path, ending: str, source: bytes) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    time = datetime.now()
    while (path := folder / f"{time:{TIME}}_{ending}").exists():  # Windows' clock ticks slowly.
        time += timedelta(microseconds=1)
    with path.open("xb") as file:
        file.write(source)
    return path.name
