"""`list`: the suite's problems in the order to solve them, with the user's progress."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import Add
from ojsuite.core.messages import tr
from ojsuite.course.progress import find_next, lessons_due, standings
from ojsuite.report import as_json
from ojsuite.report.console import Console
from ojsuite.report.course import print_course


def add_arguments(add: Add) -> None:
    level = tr("show only the problems of this level")
    add("--level", choices=("junior", "senior"), type=str.lower, help=level)
    add("--json", action="store_true", help=tr("print JSON instead of the table"))


def main(arguments: Namespace) -> int:
    course = standings(arguments.here, Console(sys.stderr).note)
    shown = [one for one in course if arguments.level in (None, one.level)]
    if arguments.json:
        print(as_json.of_course(shown, find_next(course)))
    else:
        lessons = lessons_due(arguments.here, course)
        print_course(Console(sys.stdout), arguments.shell, shown, lessons, find_next(course))
    return 0
