"""`show`: a problem's statement or help with it, a chapter's lesson, or a paper."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import PROBLEM, Add
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.course.pages import page
from ojsuite.course.papers import find_paper, whole_paper
from ojsuite.course.record import find_last_language
from ojsuite.course.workspace import PRACTICE
from ojsuite.importers.layout import current_suite
from ojsuite.locate.names import Names
from ojsuite.report.console import Console
from ojsuite.report.markdown import has_templates, print_page

PARTS = {
    "hint": deferred("show only a question that points the way"),
    "lesson": deferred("show the part of the lesson that teaches it"),
    "mistakes": deferred("show the mistakes that are often made"),
    "editorial": deferred("show how to solve it"),
}


def add_arguments(add: Add) -> None:
    forms = tr("{forms}; or a chapter, for its lesson; or a paper", forms=tr(PROBLEM))
    add("problem", metavar="PROBLEM", help=forms)
    for part, words in PARTS.items():
        add(f"--{part}", action="store_true", help=tr(words))
    solution = tr("show a right program; in C++ if there is one, unless you choose")
    languages = "cpp", "python"
    add("--solution", nargs="?", const=True, choices=languages, type=str.lower, help=solution)
    code = tr("the language of a lesson's templates; default: that of your last attempt")
    add("--code", choices=languages, type=str.lower, help=code)


def main(arguments: Namespace) -> int:
    parts = [part for part in (*PARTS, "solution") if getattr(arguments, part)]
    if len(parts) > 1:
        raise JudgeError(tr("choose --{one} or --{other}", one=parts[0], other=parts[1]))
    language = arguments.solution if isinstance(arguments.solution, str) else ""
    name, here, console = arguments.problem, arguments.here, Console(sys.stdout)
    if Names(here).is_problem(name) or not (paper := find_paper(here, name)):
        blocks, code = page(name, "".join(parts), here, language), arguments.code or ""
        if not code and has_templates(blocks):
            code = find_last_language(current_suite(here), here / PRACTICE)
        print_page(console, arguments.shell, blocks, code)
    elif parts:
        said = deferred("{slug} is a paper; only a problem has a hint or an editorial")
        raise JudgeError(tr(said, slug=name))
    else:
        for blocks in whole_paper(*paper):
            print_page(console, arguments.shell, blocks)
            console.print()
    return 0
