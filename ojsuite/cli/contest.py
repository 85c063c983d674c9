"""`contest`: judge one person's solutions on a folder of problems."""

import sys
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.flags import Add, add_limit_flags, add_running_flags, request_of, to_all
from ojsuite.core.messages import tr
from ojsuite.report import as_json
from ojsuite.report.account import Accountant
from ojsuite.report.console import Console
from ojsuite.report.contest import ContestReport
from ojsuite.report.terminal import Notes
from ojsuite.service.contest import contest
from ojsuite.service.events import Emit


def add_arguments(add: Add) -> None:
    add("tests", metavar="TESTS", type=Path, help=tr("holds a folder of tests for each problem"))
    add("solutions", metavar="SOLUTIONS", type=Path, help=tr("holds NAME.cpp or NAME/NAME.cpp"))
    add("--stdio", action="store_true", help=tr("use stdin and stdout, not NAME.in and NAME.out"))
    add("--no-debug", action="store_true", help=tr("never rerun a failure for its cause"))
    add("--json", action="store_true", help=tr("print JSON instead of the report"))
    add_limit_flags(add)
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    request = request_of(arguments)._replace(may_rerun=not arguments.no_debug)
    console = Console(sys.stderr if arguments.json else sys.stdout)
    emit: Emit = ContestReport(console, arguments.shell)
    if arguments.json:
        emit = to_all(
            Notes(console), Accountant(lambda accounts: print(as_json.of_contest(accounts)))
        )
    with console:
        return contest(request, emit, arguments.tests, arguments.solutions, arguments.stdio)
