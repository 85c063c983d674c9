"""The problems that the page can open, and where the user's file for each one lies."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.attempts import Attempt
from ojsuite.course.languages import SUFFIXES
from ojsuite.course.order import Question
from ojsuite.course.papers import folder_of
from ojsuite.course.record import ATTEMPTS, list_stores, merge_attempts
from ojsuite.course.sitting import Sitting, find_sitting
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import SETTINGS, SOLUTION, current_suite, problem_folders, suite_of
from ojsuite.locate.names import Names

PRACTICE = "practice"  # The page keeps its files there, unless it is told otherwise.
DEEPEST = 3  # `listen --dir` may give each contest a folder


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

    def of_sitting(self, sitting: Sitting, question: Question) -> Exercise:
        name = f"sitting/{sitting.folder.name}/{question.name}"
        folder, stem = folder_of(self.suite, question), sitting.folder / question.name
        return Exercise(name, folder, stem, sitting.attempts_at(question), is_in_paper=True)

    def attempts_at(self, exercise: Exercise) -> list[Attempt]:
        """Return those from the page and those from a terminal, with the newest first."""
        is_course = exercise.is_in_suite and not exercise.is_in_paper
        stores = list_stores(self.suite, self.practice) if is_course else []
        return merge_attempts([store / exercise.name for store in stores] or [exercise.attempts])

    def exercise(self, name: str) -> Exercise:
        """The name is only compared, so that it cannot lead anywhere else."""
        if parts := re.fullmatch("sitting/(.+)/(.+)", name):
            sitting = find_sitting(self.sittings, parts[1])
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
