"""Where the attempts at a suite's problems lie.

Those that the page judges stay with its files. Those from a terminal lie beside the marks. The
page notes its folder there too, so that each attempt can be found from anywhere.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from ojsuite.core.folders import entries, real_path
from ojsuite.core.messages import JudgeError
from ojsuite.course import attempts
from ojsuite.course.progress import find_editorial_time, progress_folder
from ojsuite.importers.layout import is_a_suites_own, is_source, suite_of
from ojsuite.judging.result import Result

ATTEMPTS, PAGES = ".attempts", "pages"
MOST_SOURCE_BYTES = 1 << 20


def read_for_record(solution: Path) -> bytes:
    """A folder, a built program or a huge source is recorded without its text."""
    with suppress(OSError):  # The judging says why it cannot be read.
        if is_source(solution) and solution.stat().st_size <= MOST_SOURCE_BYTES:
            return solution.read_bytes()
    return b""


def record_attempt(
    result: Result, source: bytes, is_loosened: bool, pages_own: Path | None
) -> Path | None:
    """Return its file. Only the page keeps attempts at a problem that is in no suite."""
    problem, folder = result.problem.folder.resolve(), pages_own
    details = attempts.Details(is_loosened=is_loosened)
    if (suite := suite_of(problem)) and not is_a_suites_own(result.solution):
        progress = progress_folder(suite)
        folder = folder or progress / ATTEMPTS / problem.name
        details = details._replace(editorial_time=find_editorial_time(progress, problem.name))
    return attempts.record(folder, source, result, details) if folder else None


def note_page(suite: Path, practice: Path) -> None:
    """If this fails, the page's attempts are still found from the folder that it started in."""
    with suppress(OSError, JudgeError):
        place, folder = os.fsencode(real_path(practice)), progress_folder(suite) / PAGES
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha256(place).hexdigest()[:16]).write_bytes(place)


def list_stores(suite: Path, practice: Path) -> list[Path]:
    """Return the folders that have a folder of attempts for each problem."""
    progress = progress_folder(suite)
    noted = [Path(os.fsdecode(file.read_bytes())) for file in entries(progress / PAGES)]
    places = dict.fromkeys(map(real_path, [practice, progress, *noted]))
    return [place / ATTEMPTS for place in places]


def merge_attempts(folders: list[Path]) -> list[attempts.Attempt]:
    """Return them with the newest first. One that was copied with its folder counts once."""
    found = {one.file.name: one for folder in folders[::-1] for one in attempts.attempts_in(folder)}
    return [found[name] for name in sorted(found, reverse=True)]


def find_last_language(suite: Path, practice: Path) -> str:
    """Return that of the learner's newest attempt in C++ or Python, or else C++."""
    folders = [folder for store in list_stores(suite, practice) for folder in entries(store)]
    return next((one.language for one in merge_attempts(folders) if one.language), "cpp")
