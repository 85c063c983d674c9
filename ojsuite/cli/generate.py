"""`generate`: rewrite testdata/ from spec.py and solution.py."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import Add, add_running_flags, request_of
from ojsuite.core.messages import tr
from ojsuite.report.console import Console
from ojsuite.report.terminal import Notes
from ojsuite.service.authoring import generate


def add_arguments(add: Add) -> None:
    add("problem", metavar="PROBLEM", nargs="?", help=tr("a suite's problem; default: every one"))
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    request = request_of(arguments)._replace(problem=arguments.problem or "")
    console = Console(sys.stdout)
    with console:
        return generate(request, Notes(console))
