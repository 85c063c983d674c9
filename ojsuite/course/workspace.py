"""The problems that the page can open, and where the user's file for each one lies."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.course.attempts import Attempt, last_text
from ojsuite.course.order import Question
from ojsuite.course.pages import SUFFIXES
from ojsuite.course.papers import folder_of
from ojsuite.course.record import ATTEMPTS, list_stores, merge_attempts
from ojsuite.course.sitting import GRACE_SECONDS, Sitting, list_sittings, read_sitting
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import SETTINGS, SOLUTION, current_suite, problem_folders, suite_of
from ojsuite.locate.names import Names

PRACTICE = "practice"  # The page keeps its files there, unless it is told otherwise.
DEEPEST = 3  # `listen --dir` may give each contest a folder
STARTERS = {
    ".cpp": b"#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
    ".py": b"",
}


class Exercise(NamedTuple):
    name: str  # in its address
    folder: Path
    stem: Path  # of the user's file
    attempts: Path
    is_in_paper: bool = False  # It is being sat, so it has the contest's rules and no help.

    @property
    def address(self) -> str:
        return f"/problem/{quote(self.name)}"

    @property
    def is_in_suite(self) -> bool:
        return suite_of(self.folder) is not None

    def read_titles(self) -> tuple[str, str]:
        """Return its English title and its Chinese one."""
        try:
            settings = read_settings(self.folder)
        except JudgeError:  # Its own screen says what is wrong.
            return "", ""
        return settings.title, settings.title_zh

    def file(self, language: str) -> Path:
        return self.stem.with_name(self.stem.name + SUFFIXES[language])

    def last_language(self) -> str | None:
        saved = [language for language in SUFFIXES if self.file(language).exists()]
        return max(saved, key=lambda language: self.file(language).stat().st_mtime, default=None)


class Workspace(NamedTuple):
    here: Path
    practice: Path
    scratch: Path = Path()  # The page keeps its uploads there.

    @property
    def suite(self) -> Path:
        return current_suite(self.here)

    def of_suite(self, folder: Path) -> Exercise:
        name = folder.name
        return Exercise(name, folder, self.practice / name, self.practice / ATTEMPTS / name)

    def received(self) -> list[Exercise]:
        """Each is a folder with a problem.toml, as `listen` makes them."""
        patterns = ("*/" * depth + SETTINGS for depth in range(1, DEEPEST + 1))
        folders = [file.parent for pattern in patterns for file in self.practice.glob(pattern)]
        return [
            Exercise(
                f"practice/{folder.relative_to(self.practice).as_posix()}",
                folder,
                folder / SOLUTION,
                folder / ATTEMPTS,
            )
            for folder in sorted(folders)
            if not suite_of(folder)
        ]

    @property
    def sittings(self) -> Path:
        return self.practice / "sittings"

    def sitting(self, name: str) -> Sitting:
        for folder in list_sittings(self.sittings):
            if folder.name == name:
                return read_sitting(folder)
        raise JudgeError(tr("{file}: no such file", file=short_path(self.sittings / name)))

    def open_sittings(self) -> list[Sitting]:
        """Return those that are not handed in, whether or not their time is up."""
        found = []
        for folder in list_sittings(self.sittings):
            with suppress(JudgeError):  # The list of all sittings says which one is damaged.
                found.append(read_sitting(folder))
        return [sitting for sitting in found if not sitting.is_handed_in()]

    def of_sitting(self, sitting: Sitting, question: Question) -> Exercise:
        home, name, folder = sitting.folder, question.name, folder_of(self.suite, question)
        address = f"sitting/{home.name}/{name}"
        return Exercise(address, folder, home / name, home / ATTEMPTS / name, is_in_paper=True)

    def collect_entries(self, sitting: Sitting) -> dict[str, bytes]:
        """Return the source that counts for each problem: the last one that was saved in time."""
        found = {}
        for question in sitting.paper.problems:
            exercise, saves = self.of_sitting(sitting, question), []
            for file in map(exercise.file, SUFFIXES):
                texts = filter(Path.is_file, [file, last_text(exercise.attempts, file.suffix)])
                end = sitting.deadline + GRACE_SECONDS
                text = next((one for one in texts if one.stat().st_mtime < end), None)
                if text and text.read_bytes().split() != STARTERS[file.suffix].split():
                    saves.append((text.stat().st_mtime, file.name, text.read_bytes()))
            if saves:
                _, name, source = max(saves)
                found[name] = source
        return found

    def attempts_at(self, exercise: Exercise) -> list[Attempt]:
        """Return those from the page and those from a terminal, with the newest first."""
        is_course = exercise.is_in_suite and not exercise.is_in_paper
        stores = list_stores(self.suite, self.practice) if is_course else []
        return merge_attempts([store / exercise.name for store in stores] or [exercise.attempts])

    def exercise(self, name: str) -> Exercise:
        """The name is only compared, so that it cannot lead anywhere else."""
        if parts := re.fullmatch("sitting/(.+)/(.+)", name):
            sitting = self.sitting(parts[1])
            if not sitting.takes_saves():
                raise JudgeError(tr("this paper is over, so its files cannot be changed here"))
            for question in sitting.paper.problems:
                if question.name == parts[2]:
                    return self.of_sitting(sitting, question)
        known = self.received() if "/" in name else map(self.of_suite, problem_folders(self.suite))
        for exercise in known:
            if exercise.name == name:
                return exercise
        for folder in Names(self.here).matches(name):  # It may be a title or a site's id.
            if suite_of(folder) == self.suite:
                return self.of_suite(folder)
        raise JudgeError(tr("there is no problem named '{name}'", name=name))
