"""A paper as it is handed out, and the course's problems that a coach has set."""

import re
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, suggestion, tr
from ojsuite.course.order import Paper, Question, read_course, title_of_paper
from ojsuite.course.pages import SECTION, Block, limits_of, statement
from ojsuite.importers.layout import PROBLEMS, current_suite
from ojsuite.locate.names import Names
from ojsuite.locate.reading import describe
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import ProblemId
from ojsuite.runtime.places import BUNDLED

DRAWN = "drawn"  # This is the slug of a paper of one problem, whose title may name the method.
TITLE, SOURCE = r"\A\s*# (.*)\n", SECTION.format(heading="source|来源")
RULES = (
    deferred("You have {minutes:g} minutes. A program that passes some tests may earn some marks."),
    deferred(
        "Read from the input file and write to the output file. In C++, `freopen` does that. "
        "The files' names are in lower case."
    ),
)
FILES = deferred("Your program reads `{name}.in`, and writes `{name}.out`.")


def find_paper(here: Path, name: str) -> tuple[Path, Paper] | None:
    """Return it with its suite."""
    for suite in (current_suite(here), BUNDLED):
        if paper := read_course(suite).paper_named(name):
            return suite, paper
    return None


def folder_of(suite: Path, question: Question) -> Path:
    if not (folder := suite / PROBLEMS / question.slug).is_dir():
        said = deferred("course.toml lists {slug}, but there is no such problem")
        raise JudgeError(tr(said, slug=question.slug))
    return folder


def whole_paper(suite: Path, paper: Paper) -> list[list[Block]]:
    """Return its front page, and then a page for each problem."""
    return [front_page(suite, paper), *(pose(suite, paper, one) for one in paper.problems)]


def front_page(suite: Path, paper: Paper) -> list[Block]:
    rows = [[tr("Problem"), tr("Program"), tr("Input"), tr("Output"), tr("Limits")], ["---"] * 5]
    for number, question in enumerate(paper.problems, 1):
        problem = make_problem(describe(folder_of(suite, question)))
        files = [f"`{question.name}.{ending}`" for ending in ("cpp", "in", "out")]
        if problem.is_interactive:
            files[1:] = "stdin", "stdout"
        rows.append([str(number), *files, limits_of(problem.limits)])
    lines = [f"# {title_of_paper(paper)}", "", *(f"| {' | '.join(row)} |" for row in rows), ""]
    lines += [f"- {tr(rule, minutes=paper.minutes)}" for rule in RULES]
    return [Block("markdown", "\n".join(lines))]


def pose(suite: Path, paper: Paper, question: Question) -> list[Block]:
    """Return the statement with its files' names, and without its source, which has solutions."""
    folder, title, blocks = folder_of(suite, question), question.name, []
    for block in statement(folder):
        if block.kind == "markdown":
            if (own := re.match(TITLE, block.text)) and paper.slug != DRAWN:
                title = f"{own[1]} ({question.name})"
            block = block._replace(text=re.sub(SOURCE, "", re.sub(TITLE, "", block.text)))
        if block.kind not in ("title", "judge"):
            blocks.append(block)
    heading = f"# {paper.problems.index(question) + 1}. {title}\n"
    if not make_problem(describe(folder)).is_interactive:
        heading += f"\n{tr(FILES, name=question.name)}\n"
    return [Block("markdown", heading), *blocks]


def find_set_problems(names: Names, words: str) -> list[ProblemId]:
    """Return those of a paper, a chapter or a problem, or of several with commas between."""
    if whole := list(_problems_of(names, words)):  # A title may have a comma in it.
        return whole
    found: list[ProblemId] = []
    for word in re.findall(r"[^,，\s][^,，]*", words) or [words]:
        if not (own := list(_problems_of(names, word.strip()))):
            course = read_course(current_suite(names.here))
            known = [*names.slugs, *(paper.slug for paper in course.papers)]
            known += [chapter.slug for chapter in course.chapters]
            said = deferred("no folder, paper, chapter or problem is named '{name}'{advice}")
            if course.chapter_named(word):
                said = deferred("the chapter {name} has no problems")
            raise JudgeError(tr(said, name=word, advice=suggestion(word, known)))
        found += own
    by_name: dict[str, ProblemId] = {}
    for one in found:
        if by_name.setdefault(one.name, one) != one:
            raise JudgeError(tr("two of these problems have the name {name}", name=one.name))
    return list(by_name.values())


def _problems_of(names: Names, word: str) -> Iterator[ProblemId]:
    if folder := names.namesake(word):
        yield ProblemId(folder.name, folder)
        return
    for suite in (current_suite(names.here), BUNDLED):
        course = read_course(suite)
        paper, chapter = course.paper_named(word), course.chapter_named(word)
        in_chapter = [Question(slug, slug) for slug in chapter.problems] if chapter else []
        if questions := paper.problems if paper else in_chapter:
            yield from (ProblemId(one.name, folder_of(suite, one)) for one in questions)
            return
