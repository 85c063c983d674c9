"""`verify`: prove a problem's tests, and that each labelled solution gets its verdict."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import PROBLEM, Add, add_changed_flag, add_running_flags, request_of
from ojsuite.core.messages import tr
from ojsuite.report.console import Console
from ojsuite.report.verify import VerifyReport
from ojsuite.service.authoring import verify


def add_arguments(add: Add) -> None:
    forms = tr("{forms}; default: every problem", forms=tr(PROBLEM))
    add("problems", metavar="PROBLEM", nargs="*", help=forms)
    add("--json", action="store_true", help=tr("print JSON instead of the report"))
    add_changed_flag(add)
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    request = request_of(arguments)._replace(
        solutions=tuple(arguments.problems), changed_since=arguments.changed
    )
    console = Console(sys.stderr if arguments.json else sys.stdout)
    with console:
        return verify(request, VerifyReport(console, arguments.json))
