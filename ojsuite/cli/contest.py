"""`contest`: judge one person's solutions, or a whole class's, on a contest's problems."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from ojsuite.cli.flags import DRY_RUN, Add, add_limit_flags, add_running_flags, request_of, to_all
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.report import as_json, class_pages, ranking
from ojsuite.report.account import Account, Accountant
from ojsuite.report.console import Console
from ojsuite.report.contest import ContestReport
from ojsuite.report.terminal import Notes
from ojsuite.service.contest import contest
from ojsuite.service.events import Emit, Event, Ranked
from ojsuite.service.request import ContestRequest


def add_arguments(add: Add) -> None:
    people = tr("holds NAME.cpp or NAME/NAME.cpp; or such a folder for each person")
    tests = tr("a paper, a chapter, or problems with commas between; or a folder or a zip of tests")
    homework = tr("use stdin and stdout, and take a file by its problem's title or site id too")
    report = tr("also write web pages: one for the class, and one to hand back to each person")
    add("tests", metavar="TESTS", help=tests)
    add("solutions", metavar="SOLUTIONS", type=Path, help=people)
    add("--csv", metavar="FILE", type=Path, help=tr("also write the ranking, for a spreadsheet"))
    add("--report", metavar="DIR", type=Path, help=report)
    add("--homework", action="store_true", help=homework)
    add("--stdio", action="store_true", help=tr("use stdin and stdout, not NAME.in and NAME.out"))
    add("--no-debug", action="store_true", help=tr("never rerun a failure for its cause"))
    add("--json", action="store_true", help=tr("print JSON instead of the report"))
    add("--dry-run", action="store_true", help=tr(DRY_RUN))
    add_limit_flags(add)
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    if arguments.dry_run and arguments.json:
        raise JudgeError(tr("choose --{one} or --{other}", one="dry-run", other="json"))
    request = request_of(arguments)._replace(
        may_rerun=not arguments.no_debug, is_dry_run=arguments.dry_run
    )
    console = Console(sys.stderr if arguments.json else sys.stdout)
    listeners: list[Emit] = [ContestReport(console, arguments.shell)]
    if arguments.json:
        listeners = [Notes(console), Accountant(_print_one_person), _print_class]
    if sheet := arguments.csv and arguments.here / arguments.csv:
        ranking.check_target(sheet)
        listeners.append(partial(_write_sheet, sheet))
    if pages := arguments.report and arguments.here / arguments.report:
        class_pages.check_target(pages)
        listeners.append(partial(_write_pages, console, pages))
    asked = ContestRequest(arguments.tests, arguments.solutions, arguments.stdio)
    asked = asked._replace(is_homework=arguments.homework, ranks=bool(sheet or pages))
    with console:
        return contest(request, to_all(*listeners), asked)


def _print_one_person(accounts: list[Account]) -> None:
    if accounts:
        print(as_json.of_contest(accounts))


def _print_class(event: Event) -> None:
    if isinstance(event, Ranked):
        print(as_json.of_class(event.people, event.unmarked), flush=True)


def _write_pages(console: Console, folder: Path, event: Event) -> None:
    if isinstance(event, Ranked) and event.people:
        index = class_pages.write_pages(folder, event.people, event.unmarked)
        console.note(tr("the class's page is {file}", file=short_path(index)))


def _write_sheet(path: Path, event: Event) -> None:
    if isinstance(event, Ranked) and event.people:
        ranking.write_csv(path, event.people, event.unmarked)
