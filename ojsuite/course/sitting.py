"""One sitting of a paper. It is a folder, so it outlasts the page.

sitting.json has the paper as it was set, and when it began. The pupil's files lie beside that.
handed-in/ is made when it ends, with the sources that count, and marks/ then gets a file for each
problem. Users' folders hold these, so every later release must read them.
"""

import json
import random
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.text import numbered
from ojsuite.course.attempts import last_text
from ojsuite.course.languages import STARTERS
from ojsuite.course.order import Paper, Question, parse_paper
from ojsuite.course.papers import DRAWN
from ojsuite.course.progress import Standing, Status, find_next
from ojsuite.course.record import ATTEMPTS

START, HANDED_IN, MARKS = "sitting.json", "handed-in", "marks"
GRACE_SECONDS = 30  # The last keystrokes may still be on their way when the time is up.
DRAWN_MINUTES = 60


class Test(NamedTuple):
    name: str
    verdict: str
    cpu_ms: int
    lost: float = 0
    fault: str = ""  # It is a few words, not yet translated.
    cause: str = ""
    line: int = 0


class Loss(NamedTuple):
    """What one fault cost on one problem."""

    fault: str
    points: float
    is_slip: bool = False  # A small edit would fix it, and the idea may be right.
    is_measured: bool = False  # The program was fixed and judged again, and it gained so much.


class Marks(NamedTuple):
    points: float
    most: float
    losses: Sequence[Loss] = ()
    tests: Sequence[Test] = ()
    obstacle: str = ""  # It says why no test was run.


class Sitting(NamedTuple):
    folder: Path
    paper: Paper
    began: float

    @property
    def address(self) -> str:
        return f"/sitting/{self.folder.name}"

    @property
    def deadline(self) -> float:
        return self.began + 60 * self.paper.minutes

    def seconds_left(self) -> float:
        return 0 if self.is_handed_in() else max(0, self.deadline - time.time())

    def is_handed_in(self) -> bool:
        return (self.folder / HANDED_IN).is_dir()

    def takes_saves(self) -> bool:
        return not self.is_handed_in() and time.time() < self.deadline + GRACE_SECONDS

    def attempts_at(self, question: Question) -> Path:
        return self.folder / ATTEMPTS / question.name

    def collect_entries(self) -> dict[str, Path]:
        """Return the text that counts for each problem, by the name that it is handed in under."""
        found = {}
        for question in self.paper.problems:
            texts = [text for suffix in STARTERS if (text := self._find_text(question, suffix))]
            if last := max(texts, key=lambda text: text.stat().st_mtime, default=None):
                found[question.name + last.suffix] = last
        return found

    def _find_text(self, question: Question, suffix: str) -> Path | None:
        """If another editor saved the file too late, the page's last copy of it counts."""
        own = self.folder / (question.name + suffix)
        for text in (own, last_text(self.attempts_at(question), suffix)):
            if text.is_file() and text.stat().st_mtime < self.deadline + GRACE_SECONDS:
                return text if text.read_bytes().split() != STARTERS[suffix].split() else None
        return None

    def hand_in(self) -> None:
        """Either all the entries are handed in, or none; and only once."""
        if not self.is_handed_in():
            fresh = Path(tempfile.mkdtemp(dir=self.folder, prefix="."))
            for name, text in self.collect_entries().items():
                shutil.copyfile(text, fresh / name)
            fresh.rename(self.folder / HANDED_IN)

    def entry_for(self, question: Question) -> Path | None:
        files = entries(self.folder / HANDED_IN)
        return next((file for file in files if file.stem == question.name), None)

    def read_marks(self, question: Question) -> Marks | None:
        """If they were cut short as they were written, the problem is marked again."""
        try:
            table = json.loads((self.folder / MARKS / f"{question.name}.json").read_bytes())
            losses = [Loss(**one) for one in table["losses"]]
            return Marks(**table | {"losses": losses, "tests": [Test(**t) for t in table["tests"]]})
        except (FileNotFoundError, ValueError, TypeError, KeyError):
            return None

    def write_marks(self, question: Question, marks: Marks) -> None:
        losses = [one._asdict() for one in marks.losses]
        table = marks._asdict() | {"losses": losses, "tests": [t._asdict() for t in marks.tests]}
        (self.folder / MARKS).mkdir(exist_ok=True)
        (self.folder / MARKS / f"{question.name}.json").write_text(json.dumps(table))


def begin_sitting(home: Path, paper: Paper) -> Sitting:
    names = numbered(f"{datetime.now():%Y-%m-%d-%H%M%S}-{paper.slug}")
    folder = next(home / name for name in names if not (home / name).exists())
    folder.mkdir(parents=True)
    sitting = Sitting(folder, paper, time.time())
    (folder / START).write_text(json.dumps({"paper": paper.as_table(), "began": sitting.began}))
    return sitting


def list_sittings(home: Path) -> list[Path]:
    """Return their folders, with the newest first."""
    return [folder for folder in reversed(entries(home)) if (folder / START).is_file()]


def list_open_sittings(home: Path) -> list[Sitting]:
    """Return those that are not handed in, whether or not their time is up."""
    found = []
    for folder in list_sittings(home):
        with suppress(JudgeError):  # The list of all sittings says which one is damaged.
            found.append(read_sitting(folder))
    return [sitting for sitting in found if not sitting.is_handed_in()]


def find_sitting(home: Path, name: str) -> Sitting:
    """The name is only compared, so that it cannot lead anywhere else."""
    for folder in list_sittings(home):
        if folder.name == name:
            return read_sitting(folder)
    raise JudgeError(tr("{file}: no such file", file=short_path(home / name)))


def read_sitting(folder: Path) -> Sitting:
    try:
        table = json.loads((folder / START).read_bytes())
        return Sitting(folder, parse_paper(table["paper"]), float(table["began"]))
    except (JudgeError, ValueError, TypeError, KeyError, AttributeError):
        raise JudgeError(tr("{file} is damaged", file=short_path(folder / START))) from None


def draw_paper(course: list[Standing]) -> Paper:
    """Return a paper of one unsolved problem, of the level that the learner has reached."""
    if not (coming := find_next(course)):
        raise JudgeError(tr("you have solved every problem, so there is none to draw"))
    unsolved = [one for one in course if one.status != Status.SOLVED and one.level == coming.level]
    question = Question(random.choice(unsolved).package.name, "task")
    return Paper(DRAWN, DRAWN_MINUTES, [question], "A drawn problem", "随机一题")
