"""A suite's chapters and papers: problems/course.toml, which a suite may lack."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.folders import named
from ojsuite.core.messages import JudgeError, errors_in, short_path, spoken
from ojsuite.core.text import printable
from ojsuite.importers.layout import PROBLEMS, is_a_suites_own, suite_of
from ojsuite.runtime.schema import TABLES, TEXT, WORDS, check_table, number, read_toml, text_like

LESSONS = Path("docs", "lessons")  # It starts from a suite's folder.
SLUG = text_like(r"[a-z0-9][a-z0-9-]{0,63}", "lower-case letters, digits and hyphens, in quotes")
KEYS = {
    "name": SLUG,
    "compare": text_like("(?i)site", '"site"'),
    "exact": WORDS,
    "chapter": TABLES,
    "paper": TABLES,
}
HEADING_KEYS = {"slug": SLUG, "title": TEXT, "title_zh": TEXT}
CHAPTER_KEYS = HEADING_KEYS | {"problems": WORDS, "teaches": WORDS}
PAPER_KEYS = HEADING_KEYS | {"minutes": number(0.1, 1440), "problems": TABLES}
QUESTION_KEYS = {
    "slug": text_like(r"\w[\w -]*", "the name of a problem's folder, in quotes"),
    "name": text_like(r"[a-z][a-z0-9_]{0,31}", "a lower-case word, in quotes"),
}


class Chapter(NamedTuple):
    slug: str
    title: str = ""
    title_zh: str = ""
    problems: Sequence[str] = ()
    teaches: Sequence[str] = ()  # Its lesson is the one to read for these causes and verdicts.


class Question(NamedTuple):
    """A problem as a paper sets it."""

    slug: str
    name: str  # With the name `road`, the program is road.cpp, and it reads road.in.


class Paper(NamedTuple):
    slug: str
    minutes: float
    problems: Sequence[Question]
    title: str = ""
    title_zh: str = ""

    def as_table(self) -> dict[str, Any]:
        """`parse_paper` reads it back."""
        return self._asdict() | {"problems": [question._asdict() for question in self.problems]}


class Course(NamedTuple):
    name: str = ""
    chapters: tuple[Chapter, ...] = ()
    as_on_site: frozenset[str] = frozenset()  # problems that compare a learner's output so
    papers: tuple[Paper, ...] = ()

    def chapter_named(self, name: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters if _is_named(chapter, name)), None)

    def paper_named(self, name: str) -> Paper | None:
        return next((paper for paper in self.papers if _is_named(paper, name)), None)

    def chapter_of(self, problem: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters if problem in chapter.problems), None)

    def papers_with_own_problems(self) -> list[Paper]:
        """Return those that set a problem which no chapter teaches."""
        taught = {slug for chapter in self.chapters for slug in chapter.problems}
        return [one for one in self.papers if any(its.slug not in taught for its in one.problems)]

    def papers_by_problem(self) -> dict[str, Paper]:
        """Return the first of those papers for each of their problems, in the papers' order."""
        papers: dict[str, Paper] = {}
        for paper in self.papers_with_own_problems():
            for question in paper.problems:
                papers.setdefault(question.slug, paper)
        return papers

    def paper_of(self, problem: str) -> Paper | None:
        return self.papers_by_problem().get(problem)

    def lessons_before(self, chapter: Chapter | None) -> list[Chapter]:
        """Return the chapters with no problems just before this one, or else before the papers."""
        first = last = self.chapters.index(chapter) if chapter else len(self.chapters)
        while first and not self.chapters[first - 1].problems:
            first -= 1
        return list(self.chapters[first:last])


def title_in_language(english: str, chinese: str) -> str:
    return printable((spoken() == "zh" and chinese) or english or chinese)


def title_of_paper(paper: Paper) -> str:
    return title_in_language(paper.title, paper.title_zh) or paper.slug


def _is_named(part: Chapter | Paper, name: str) -> bool:
    return bool(name) and name.lower() in map(str.lower, (part.slug, part.title, part.title_zh))


def read_course(suite: Path) -> Course:
    path = named(suite / PROBLEMS, "course.toml")
    if path is None:
        return Course()
    table = read_toml(path)
    with errors_in(short_path(path)):
        check_table(table, KEYS)
        chapters = tuple(map(_chapter, table.get("chapter", [])))
        papers = tuple(map(parse_paper, table.get("paper", [])))
        _refuse_repeats("problem", [slug for one in chapters for slug in one.problems])
        _refuse_repeats("paper", [paper.slug for paper in papers])
        places = {slug: chapter.slug for chapter in chapters for slug in chapter.problems}
        exact = set(table.get("exact", []))
        for slug in exact - {*places, *places.values()}:
            raise JudgeError(f"exact lists {slug}, which is no chapter or problem of the course")
    lenient = [slug for slug in places if "compare" in table and not exact & {slug, places[slug]}]
    return Course(table.get("name", ""), chapters, frozenset(lenient), papers)


def _refuse_repeats(kind: str, names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise JudgeError(f"the {kind} {name} is listed more than once")


def _chapter(table: dict[str, Any]) -> Chapter:
    check_table(table, CHAPTER_KEYS)
    if "slug" not in table:
        raise JudgeError("each [[chapter]] needs a slug")
    return Chapter(**table)


def parse_paper(table: dict[str, Any]) -> Paper:
    check_table(table, PAPER_KEYS)
    if not all(map(table.get, ("slug", "minutes", "problems"))):
        raise JudgeError("each [[paper]] needs a slug, its minutes and its problems")
    for question in table["problems"]:
        check_table(question, QUESTION_KEYS)
        if question.keys() != QUESTION_KEYS.keys():
            raise JudgeError("each problem of a [[paper]] needs a slug and a name")
    questions = [Question(**question) for question in table["problems"]]
    _refuse_repeats("name", [question.name for question in questions])
    return Paper(**table)._replace(problems=questions)


def is_compared_as_on_site(problem: Path, solution: Path) -> bool:
    """A course may be as lenient with a learner's program as the problem's site is."""
    suite = suite_of(problem)
    if suite is None or is_a_suites_own(solution):
        return False
    try:
        return problem.name in read_course(suite).as_on_site
    except JudgeError:  # `list` says what is wrong; the problem's own rule still holds
        return False
