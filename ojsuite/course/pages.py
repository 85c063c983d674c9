"""The pages to read: a lesson, a statement, a hint or an editorial."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, short_path, spoken, tr, translated
from ojsuite.core.process.launch import Limits
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.course.naming import Names
from ojsuite.course.order import Chapter, read_course
from ojsuite.importers import load
from ojsuite.importers.statements import FOREIGN_STATEMENTS, shown_files
from ojsuite.problem.suite import current_suite, suite_of
from ojsuite.runtime.places import BUNDLED
from ojsuite.runtime.schema import read_text

Patterns = Mapping[str, tuple[str, ...]]  # for each language

OWN_STATEMENTS = {"en": ("statement.md",), "zh": ("statement.zh.md",)}
EDITORIALS = {
    "en": ("editorial.md", "solution/solution.en.*", "solution/solution.*"),
    "zh": ("editorial.zh.md", "solution/solution.zh*.*"),
}
KINDS = (".md", ".tex", ".pdf")  # the easiest to show first


HINT = r"(?ims)^#+ *(?:hint|提示) *$(.+?)(?=^#+ |\Z)"


class Block(NamedTuple):
    kind: str  # "markdown", "text", "title", "label" or "note"; or "try" or "judge", with a slug
    text: str


def page(name: str, part: str, here: Path) -> Iterator[Block]:
    """`part` is "hint", "editorial" or empty."""
    names = Names(here)
    for suite in () if names.is_problem(name) else (current_suite(here), BUNDLED):
        if chapter := read_course(suite).chapter_named(name):
            return _lesson(suite, chapter, part)
    place = names.problem(name)
    if part == "hint":
        return _hint(place)
    missing = tr("{file} has no editorial", file=short_path(place))
    return _required(place, EDITORIALS, missing) if part else _statement(place)


def _lesson(suite: Path, chapter: Chapter, part: str) -> Iterator[Block]:
    slug = chapter.slug
    if part:
        raise JudgeError(
            tr("{slug} is a chapter; only a problem has a hint or an editorial", slug=slug)
        )
    missing = tr("the chapter {slug} has no lesson in docs/lessons/", slug=slug)
    patterns = {"en": (f"{slug}.md",), "zh": (f"{slug}.zh.md",)}
    yield from _required(suite / "docs" / "lessons", patterns, missing)
    yield Block("text", "\n")
    yield from (Block("try", problem) for problem in chapter.problems)


def _hint(folder: Path) -> Iterator[Block]:
    *notes, editorial = _blocks(folder, EDITORIALS) or [Block("text", "")]
    if editorial.kind != "markdown" or not (hint := re.search(HINT, editorial.text)):
        file = short_path(folder)
        raise JudgeError(tr("{file} has no editorial with a section headed Hint", file=file))
    yield from (*notes, Block("markdown", hint[1]))


def _statement(place: Path) -> Iterator[Block]:
    if own := _blocks(place, OWN_STATEMENTS):
        yield from own
        if suite_of(place) and found_in(place, EDITORIALS[spoken()]):
            yield Block("judge", place.name)
        return
    with tempfile.TemporaryDirectory() as scratch:  # a package keeps its limits and samples apart
        problem = load(place, Path(scratch))
        limits = f"{problem.limits.memory_mb:g} MB" if problem.timed else limits_of(problem.limits)
        yield Block("title", problem.title or problem.name)
        yield Block("text", "  ".join(filter(None, [limits, problem.site.name, problem.site.url])))
        lack = Block("note", tr("there is no statement.md here, so only the samples are shown"))
        yield from _blocks(problem.folder, FOREIGN_STATEMENTS) or [lack]
        for case in (case for case in problem.cases if case.is_sample):
            for role, path in shown_files(case):
                yield Block("label", f"{case.name} {translated(role)}:")
                yield Block("text", decode(read_bytes(path)))


def limits_of(limits: Limits) -> str:
    return f"{limits.seconds:g} s, {limits.memory_mb:g} MB"


def _required(folder: Path, patterns: Patterns, missing: str) -> Iterator[Block]:
    if not (blocks := _blocks(folder, patterns)):
        raise JudgeError(missing)
    yield from blocks


def _blocks(folder: Path, patterns: Patterns) -> list[Block]:
    """The text in the reader's language; else a note, and the text in another."""
    lang = spoken()
    files = {key: file for key in (lang, *patterns) if (file := found_in(folder, patterns[key]))}
    if not files:
        return []
    file = next(iter(files.values()))
    lack = Block("note", tr("{name} has no {file}", name=folder.name, file=patterns[lang][0]))
    notes = [] if lang in files else [lack]
    if file.suffix == ".pdf":
        return [*notes, Block("text", tr("see {file}", file=short_path(file)))]
    if file.suffix == ".tex":
        return [*notes, Block("text", read_text(file).expandtabs())]
    return [*notes, Block("markdown", read_text(file))]


def found_in(folder: Path, patterns: tuple[str, ...]) -> Path | None:
    for pattern in patterns:
        if files := [file for file in sorted(folder.glob(pattern)) if file.suffix in KINDS]:
            return min(files, key=lambda file: KINDS.index(file.suffix))
    return None
