"""The problems that the page can open, and where the user's file for each one lies."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.pages import SUFFIXES
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import SETTINGS, SOLUTION, current_suite, problem_folders, suite_of
from ojsuite.locate.names import Names

DEEPEST = 3  # `listen --dir` may give each contest a folder


class Exercise(NamedTuple):
    name: str  # in its address
    folder: Path
    stem: Path  # of the user's file
    attempts: Path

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
    scratch: Path

    @property
    def suite(self) -> Path:
        return current_suite(self.here)

    def of_suite(self, folder: Path) -> Exercise:
        name = folder.name
        return Exercise(name, folder, self.practice / name, self.practice / ".attempts" / name)

    def received(self) -> list[Exercise]:
        """Each is a folder with a problem.toml, as `listen` makes them."""
        patterns = ("*/" * depth + SETTINGS for depth in range(1, DEEPEST + 1))
        folders = [file.parent for pattern in patterns for file in self.practice.glob(pattern)]
        return [
            Exercise(
                f"practice/{folder.relative_to(self.practice).as_posix()}",
                folder,
                folder / SOLUTION,
                folder / ".attempts",
            )
            for folder in sorted(folders)
            if not suite_of(folder)
        ]

    def exercise(self, name: str) -> Exercise:
        """The name is only compared, so that it cannot lead anywhere else."""
        known = self.received() if "/" in name else map(self.of_suite, problem_folders(self.suite))
        for exercise in known:
            if exercise.name == name:
                return exercise
        for folder in Names(self.here).matches(name):  # It may be a title or a site's id.
            if suite_of(folder) == self.suite:
                return self.of_suite(folder)
        raise JudgeError(tr("there is no problem named '{name}'", name=name))
