"""`history`: the user's attempts, the mistakes that they repeat, and what is due again."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import Add, integer
from ojsuite.core.messages import tr
from ojsuite.course.history import read_history
from ojsuite.course.progress import standings
from ojsuite.course.workspace import PRACTICE, Workspace
from ojsuite.report import as_json
from ojsuite.report.console import Console
from ojsuite.report.history import history_lines


def add_arguments(add: Add) -> None:
    add("problem", metavar="PROBLEM", nargs="?", help=tr("only this problem, with more detail"))
    add("--days", metavar="N", type=integer(1, 36500), help=tr("only the last N days"))
    add("--json", action="store_true", help=tr("print JSON instead of the report"))


def main(arguments: Namespace) -> int:
    workspace = Workspace(arguments.here, arguments.here / PRACTICE)
    only = workspace.exercise(arguments.problem).name if arguments.problem else ""
    course = standings(arguments.here, Console(sys.stderr).note)
    history = read_history(workspace, course, only, arguments.days)
    if arguments.json:
        print(as_json.of_history(history))
    else:
        lines = history_lines(history, arguments.shell, bool(only or arguments.days), bool(only))
        Console(sys.stdout).print_lines(lines)
    return 0
