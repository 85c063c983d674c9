"""The order of a suite's problems, in chapters: problems/course.toml, which a suite may lack."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.folders import named
from ojsuite.core.messages import JudgeError, errors_in, short_path
from ojsuite.importers.layout import PROBLEMS, is_a_suites_own, suite_of
from ojsuite.runtime.schema import TABLES, TEXT, WORDS, check_table, read_toml, text_like

SLUG = text_like(r"[a-z0-9][a-z0-9-]{0,63}", "lower-case letters, digits and hyphens, in quotes")
KEYS = {"name": SLUG, "compare": text_like("(?i)site", '"site"'), "exact": WORDS, "chapter": TABLES}
CHAPTER_KEYS = {"slug": SLUG, "title": TEXT, "title_zh": TEXT, "problems": WORDS}


class Chapter(NamedTuple):
    slug: str
    title: str = ""
    title_zh: str = ""
    problems: Sequence[str] = ()


class Course(NamedTuple):
    name: str = ""
    chapters: tuple[Chapter, ...] = ()
    as_on_site: frozenset[str] = frozenset()  # problems that compare a learner's output so

    def chapter_named(self, name: str) -> Chapter | None:
        for chapter in self.chapters:
            if name.lower() in map(str.lower, (chapter.slug, chapter.title, chapter.title_zh)):
                return chapter
        return None

    def chapter_of(self, problem: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters if problem in chapter.problems), None)


def read_course(suite: Path) -> Course:
    path = named(suite / PROBLEMS, "course.toml")
    if path is None:
        return Course()
    table = read_toml(path)
    with errors_in(short_path(path)):
        check_table(table, KEYS)
        chapters = tuple(map(_chapter, table.get("chapter", [])))
        for slug, count in Counter(slug for one in chapters for slug in one.problems).items():
            if count > 1:
                raise JudgeError(f"the problem {slug} is listed more than once")
        places = {slug: chapter.slug for chapter in chapters for slug in chapter.problems}
        exact = set(table.get("exact", []))
        for slug in exact - {*places, *places.values()}:
            raise JudgeError(f"exact lists {slug}, which is no chapter or problem of the course")
    lenient = [slug for slug in places if "compare" in table and not exact & {slug, places[slug]}]
    return Course(table.get("name", ""), chapters, frozenset(lenient))


def _chapter(table: dict[str, Any]) -> Chapter:
    check_table(table, CHAPTER_KEYS)
    if "slug" not in table:
        raise JudgeError("each [[chapter]] needs a slug")
    return Chapter(**table)


def is_compared_as_on_site(problem: Path, solution: Path) -> bool:
    """A course may be as lenient with a learner's program as the problem's site is."""
    suite = suite_of(problem)
    if suite is None or is_a_suites_own(solution):
        return False
    try:
        return problem.name in read_course(suite).as_on_site
    except JudgeError:  # `list` says what is wrong; the problem's own rule still holds
        return False
