"""Each source that was judged, or that would else have been lost, as a file named for its result.

The name is TIME_VERDICT_PASSED-of-TOTAL_SLOWESTms.EXT, or TIME_kept.EXT. What else is known of a
judging is in TIME.json, which an attempt may lack. Users' folders hold these, so every later
release must read them. To add an attempt, nothing is read, so their number slows no judging.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ojsuite.course.languages import SUFFIXES
from ojsuite.judging.result import Result

TIME = "%Y-%m-%d-%H%M%S-%f"
NAME = re.compile(
    r"(\d{4}-\d\d-\d\d)-(\d{6})-(\d{6})_(?:kept|([A-Z]+)_(\d+)-of-(\d+)_(\d+)ms)(?:\.[\w+]+)?"
)
RECENT = 100  # A text is looked for among so many attempts, before it is kept once more.


class KeptCause(NamedTuple):
    kind: str
    gist: str  # It is in English, whatever language the message is in.
    message: str
    line: int = 0


class Details(NamedTuple):
    score: float | None = None
    max_score: float | None = None
    is_loosened: bool = False  # It passed, but not under the problem's own limits and rules.
    editorial_time: float = 0  # The editorial or the solution had last been read then.
    causes: Sequence[KeptCause] = ()


class Attempt(NamedTuple):
    file: Path
    time: datetime
    verdict: str = ""  # empty if it was only kept
    passed: int = 0
    total: int = 0
    slowest_ms: int = 0

    @property
    def language(self) -> str:
        """It is empty if the page cannot edit it."""
        return next((key for key, suffix in SUFFIXES.items() if suffix == self.file.suffix), "")


def attempts_in(folder: Path) -> Iterator[Attempt]:
    """Yield them with the newest first."""
    for name in sorted(os.listdir(folder) if os.path.isdir(folder) else (), reverse=True):
        if parts := NAME.fullmatch(name):
            day, clock, fraction, verdict, *numbers = parts.groups("")
            with suppress(ValueError):  # A name with no such day in it is not one of ours.
                time = datetime.fromisoformat(f"{day}T{clock}.{fraction}")
                yield Attempt(folder / name, time, verdict, *(int(one or 0) for one in numbers))


def record(folder: Path, source: bytes, result: Result, details: Details) -> Path:
    outcome = f"{result.verdict}_{result.passed}-of-{len(result.cases)}_{result.slowest_ms}ms"
    file = _add(folder, outcome + (result.solution.suffix if source else ""), source)
    if result.score:
        points, most = float(result.score.points), float(result.score.group.points)
        details = details._replace(score=points, max_score=most)
    _write_details(file, details)
    return file


def add_cause(file: Path, cause: KeptCause) -> None:
    details = read_details(file)
    _write_details(file, details._replace(causes=[*details.causes, cause]))


def read_details(file: Path) -> Details:
    """An attempt is still shown if these are missing, or were cut short as they were written."""
    try:
        table = json.loads(_details_file(file).read_bytes())
        return Details(**table | {"causes": [KeptCause(**one) for one in table["causes"]]})
    except (OSError, ValueError, TypeError, KeyError):
        return Details()


def _write_details(file: Path, details: Details) -> None:
    causes = [cause._asdict() for cause in details.causes]
    _details_file(file).write_text(json.dumps(details._asdict() | {"causes": causes}))


def _details_file(file: Path) -> Path:
    return file.with_name(file.name.partition("_")[0] + ".json")


def keep(folder: Path, suffix: str, source: bytes) -> str:
    """Return the name of an attempt that holds this source, unless it is blank."""
    if not source.strip():
        return ""
    return find(folder, suffix, version_of(source)) or _add(folder, f"kept{suffix}", source).name


def find(folder: Path, suffix: str, version: str) -> str:
    files = (one.file for one in islice(attempts_in(folder), RECENT) if one.file.suffix == suffix)
    return next((file.name for file in files if version_of(file.read_bytes()) == version), "")


def last_text(folder: Path, suffix: str) -> Path:
    """Return the page's copy of the text that it last showed or saved."""
    return folder / f"last{suffix}"


def version_of(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()


def _add(folder: Path, ending: str, source: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    time = datetime.now()
    # Windows' clock ticks slowly.
    while (path := folder / f"{time:{TIME}}_{ending}").exists() or _details_file(path).exists():
        time += timedelta(microseconds=1)
    with path.open("xb") as file:
        file.write(source)
    return path
