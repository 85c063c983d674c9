"""The pages to read: a lesson, a statement, and each kind of help with a problem."""

import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, deferred, short_path, spoken, tr, translated
from ojsuite.core.process.launch import Limits
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.course.comments import translate_comments
from ojsuite.course.languages import SUFFIXES
from ojsuite.course.order import LESSONS, Chapter, read_course
from ojsuite.course.progress import mark_read
from ojsuite.importers.layout import PROBLEMS, SOLUTIONS, current_suite, suite_of
from ojsuite.importers.statements import EDITORIALS, FOREIGN_STATEMENTS, shown_files
from ojsuite.locate.names import Names
from ojsuite.locate.reading import read_package, read_submissions
from ojsuite.problem.making import make_problem
from ojsuite.runtime.places import BUNDLED
from ojsuite.runtime.schema import read_text

Patterns = Mapping[str, tuple[str, ...]]  # for each language

OWN_STATEMENTS = {"en": ("statement.md",), "zh": ("statement.zh.md",)}
KINDS = (".md", ".tex", ".pdf")  # the easiest to show first
SECTION = r"(?ims)^#+ *(?:{heading}) *$(.+?)(?=^#+ |\Z)"
HEADINGS = {"hint": "hint|提示", "mistakes": r"[^\n]*(?:mistakes|易错)[^\n]*"}
NEEDS = "what it needs|需要的知识"  # This section is the lesson of a problem in no chapter.
LABELLED = r"[\w-]+/\w+/[\w-]+\.(?:cpp|py)"  # It is a path that cannot lead out of solutions/.


class Block(NamedTuple):
    kind: str  # "markdown", "text", "code", "title", "label" or "note"; "try" or "judge" a slug
    text: str
    file: Path | None = None  # that it is from, and that its links start from


def page(name: str, part: str, here: Path, language: str = "") -> list[Block]:
    """`part` is as for `help_with`, or empty."""
    names = Names(here)
    for suite in () if names.is_problem(name) else (current_suite(here), BUNDLED):
        if chapter := read_course(suite).chapter_named(name):
            if part in ("", "lesson"):
                tries = [Block("try", problem) for problem in chapter.problems]
                return [*lesson(suite, chapter), Block("text", "\n"), *tries]
            said = deferred("{slug} is a chapter; only a problem has a hint or an editorial")
            raise JudgeError(tr(said, slug=chapter.slug))
    place = names.problem(name)
    if not part:
        return list(statement(place))
    blocks = help_with(place, part, language)
    mark_read(place, part)
    return blocks


def help_with(place: Path, part: str, language: str = "") -> list[Block]:
    """Return the "hint", "lesson", "mistakes", "editorial" or, in this language, "solution"."""
    if part == "lesson":
        return _sections_on(place.resolve())
    if part == "solution":
        return [_solution(place, language)]
    file = short_path(place)
    if part == "editorial":
        return _require(place, EDITORIALS, tr("{file} has no editorial", file=file))
    if not (section := _find_in_editorial(place, HEADINGS[part])):
        said = deferred("{file} has no editorial with a section headed {heading}")
        raise JudgeError(tr(said, file=file, heading=part.title()))
    return section


def _find_in_editorial(place: Path, heading: str) -> list[Block]:
    *notes, editorial = _blocks(place, EDITORIALS) or [Block("text", "")]
    section = re.search(SECTION.format(heading=heading), editorial.text)
    if editorial.kind != "markdown" or not section:
        return []
    return [*notes, editorial._replace(text=section[1])]


def lesson(suite: Path, chapter: Chapter) -> list[Block]:
    slug = chapter.slug
    missing = tr("the chapter {slug} has no lesson in docs/lessons/", slug=slug)
    patterns = {"en": (f"{slug}.md",), "zh": (f"{slug}.zh.md",)}
    return _require(suite / LESSONS, patterns, missing)


def find_template(lessons: Path, name: str) -> Path | None:
    """Return the lessons' program of this name, if it has an input to run on."""
    if not re.fullmatch(r"[\w-]+\.\w+", name):  # So it cannot lead to another folder.
        return None
    file = lessons / "templates" / name
    is_program = file.suffix in SUFFIXES.values() and os.path.isfile(file)
    return file if is_program and os.path.isfile(file.with_suffix(".in")) else None


def labelled_solution(suite: Path, path: str) -> Block:
    """`path` starts from the suite's solutions/."""
    file = suite / SOLUTIONS / path
    if not re.fullmatch(LABELLED, path) or not os.path.isfile(file):
        raise JudgeError(tr("{file}: no such file", file=path))
    return read_program(file)


def read_program(file: Path) -> Block:
    """Its comments are in the reader's language."""
    return Block("code", translate_comments(decode(read_bytes(file)), file.suffix), file)


def _sections_on(problem: Path) -> list[Block]:
    """Return those of its chapter's lesson that link to it; if none does, all of them."""
    suite = suite_of(problem)
    if not suite or not (chapter := read_course(suite).chapter_of(problem.name)):
        if needs := _find_in_editorial(problem, NEEDS):
            return needs
        raise JudgeError(tr("{name} is in no chapter, so it has no lesson", name=problem.name))
    *notes, whole = lesson(suite, chapter)
    sections = re.split(r"(?m)^(?=## )", whole.text)
    own = [section for section in sections if f"/{PROBLEMS}/{problem.name}/" in section]
    return [*notes, whole._replace(text="".join(own or sections))]


def _solution(place: Path, language: str) -> Block:
    with tempfile.TemporaryDirectory() as scratch:
        problem = read_package(place, Path(scratch))
        submissions = read_submissions(problem.folder, problem.solutions)
        files = [one.source.path for one in submissions if one.label == "accepted"]
        files = [file for file in files if file.is_file()]
        chosen = [file for file in files if file.suffix.lower() == SUFFIXES[language or "cpp"]]
        for file in chosen if language else chosen + files:
            return read_program(file)
    raise JudgeError(tr("{name} has no such solution to show", name=problem.name))


def statement(place: Path) -> Iterator[Block]:
    if own := _blocks(place, OWN_STATEMENTS):
        yield from own
        if suite_of(place) and found_in(place, EDITORIALS[spoken()]):
            yield Block("judge", place.name)
        return
    with tempfile.TemporaryDirectory() as scratch:  # a package keeps its limits and samples apart
        problem = read_package(place, Path(scratch))
        stated = make_problem(problem).limits
        limits = f"{stated.memory_mb:g} MB" if problem.time_rule else limits_of(stated)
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


def _require(folder: Path, patterns: Patterns, missing: str) -> list[Block]:
    if not (blocks := _blocks(folder, patterns)):
        raise JudgeError(missing)
    return blocks


def _blocks(folder: Path, patterns: Patterns) -> list[Block]:
    """Return the text in the reader's language, or else a note and the text in another."""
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
    return [*notes, Block("markdown", read_text(file), file)]


def found_in(folder: Path, patterns: tuple[str, ...]) -> Path | None:
    for pattern in patterns:
        if files := [file for file in sorted(folder.glob(pattern)) if file.suffix in KINDS]:
            return min(files, key=lambda file: KINDS.index(file.suffix))
    return None
