"""`show`: a problem's statement, hint or editorial, or a chapter's lesson, in the terminal."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import PROBLEM, Add
from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.pages import page
from ojsuite.report.console import Console
from ojsuite.report.markdown import print_page


def add_arguments(add: Add) -> None:
    forms = tr("{forms}; or a chapter, for its lesson", forms=tr(PROBLEM))
    add("problem", metavar="PROBLEM", help=forms)
    add("--hint", action="store_true", help=tr("show only a question that points the way"))
    add("--editorial", action="store_true", help=tr("show how to solve it"))


def main(arguments: Namespace) -> int:
    if arguments.hint and arguments.editorial:
        raise JudgeError(tr("choose --hint or --editorial; the editorial begins with the hint"))
    part = "hint" if arguments.hint else "editorial" if arguments.editorial else ""
    print_page(Console(sys.stdout), arguments.shell, page(arguments.problem, part, arguments.here))
    return 0
