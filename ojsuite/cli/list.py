"""`list`: the suite's problems in the order to solve them, with the user's progress."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import Add
from ojsuite.core.messages import tr
from ojsuite.course.order import read_course
from ojsuite.course.progress import find_next, lessons_due, standings
from ojsuite.course.search import find_tools, is_found, list_tools, search_terms
from ojsuite.importers.layout import current_suite
from ojsuite.report import as_json
from ojsuite.report.console import Console
from ojsuite.report.course import print_course, print_found


def add_arguments(add: Add) -> None:
    words = tr(
        "show only the problems whose title, site id, chapter, paper or topic has every word"
    )
    add("words", metavar="WORD", nargs="*", help=words)
    level = tr("show only the problems of this level")
    add("--level", choices=("junior", "senior"), type=str.lower, help=level)
    add("--json", action="store_true", help=tr("print JSON instead of the table"))


def main(arguments: Namespace) -> int:
    course, words = standings(arguments.here, Console(sys.stderr).note), " ".join(arguments.words)
    suite = current_suite(arguments.here)
    order = read_course(suite)
    shown = [one for one in course if arguments.level in (None, one.level)]
    shown = [one for one in shown if is_found(words, search_terms(one))]
    if arguments.json:
        print(as_json.of_course(shown, find_next(course), order.papers))
    elif words:
        tools = find_tools(words, list(list_tools(suite)))
        print_found(Console(sys.stdout), arguments.shell, order, shown, tools)
    else:
        lessons = lessons_due(arguments.here, course)
        print_course(Console(sys.stdout), arguments.shell, shown, order, lessons, find_next(course))
    return 0
