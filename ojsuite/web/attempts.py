"""Each source that was judged, or that would else have been lost, as a file named for its result.

The name is TIME_VERDICT_PASSED-of-TOTAL_SLOWESTms.EXT, or TIME_kept.EXT. Users' folders hold these,
so every later release must read them.
"""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import entries

TIME = "%Y-%m-%d-%H%M%S-%f"
NAME = r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})_(?:kept|([A-Z]+)_(\d+)-of-(\d+)_(\d+)ms)\.(?:cpp|py)"


class Attempt(NamedTuple):
    file: Path
    time: datetime
    verdict: str = ""  # empty if it was only kept
    passed: int = 0
    total: int = 0
    slowest_ms: int = 0


def attempts_in(folder: Path) -> list[Attempt]:
    """The newest first."""
    found = []
    for file in entries(folder):
        if parts := re.fullmatch(NAME, file.name):
            time, verdict, *numbers = parts.groups("")
            counts = [int(number or 0) for number in numbers]
            found.append(Attempt(file, datetime.strptime(time, TIME), verdict, *counts))
    return sorted(found, key=lambda attempt: attempt.time, reverse=True)


def record(folder: Path, suffix: str, source: bytes, result: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{datetime.now():{TIME}}_{result}{suffix}").open("xb") as file:
        file.write(source)


def keep(folder: Path, suffix: str, source: bytes) -> None:
    files = (one.file for one in attempts_in(folder) if one.file.suffix == suffix)
    if not any(file.read_bytes() == source for file in files):
        record(folder, suffix, source, "kept")
