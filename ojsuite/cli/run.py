"""`run`: judge solutions and report."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ojsuite.cli.flags import (
    DRY_RUN,
    PROBLEM,
    Add,
    add_changed_flag,
    add_judging_flags,
    request_of,
    to_all,
)
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.judging.result import GraderName
from ojsuite.report.account import Accountant
from ojsuite.report.console import Console
from ojsuite.report.run import InputReport, RunReport
from ojsuite.report.terminal import Notes
from ojsuite.service.events import Emit
from ojsuite.service.request import Request
from ojsuite.service.run import run

SWITCHES = {
    "--dry-run": DRY_RUN,
    "--all": deferred("go on after time-outs"),
    "--watch": deferred("judge again whenever a solution or a test is saved"),
    "--play": deferred("connect the program to the terminal, with no limits"),
    "--debugger": deferred("open gdb or pdb on the input of one --case"),
    "--trace": deferred("record one run, and show it step by step"),
    "--as-contest": deferred("build and check it as `contest` does"),
    "--no-settings": deferred("ignore your settings.toml"),
    "--no-record": deferred("keep no attempt, and do not mark the problem"),
    "--json": deferred("print JSON instead of the report"),
    "--events": deferred("print a line of JSON for each thing that happens"),
}


def add_arguments(add: Add) -> None:
    forms = tr("{forms}; or a folder of problems; default: what is here", forms=tr(PROBLEM))
    checked, plain = (
        tr("judge C and C++ in the checked build"),
        tr("never rerun a failure for its cause"),
    )
    add("problem", metavar="PROBLEM", nargs="?", help=forms)
    add("solutions", metavar="SOLUTION", nargs="*", help=tr("default: the problem's own"))
    add_changed_flag(add)
    add("--case", metavar="NAME", action="append", default=[], help=tr("only these cases"))
    add("--input", metavar="FILE", help=tr("run once on this input, or on stdin if it is -"))
    add("--debug", action="store_true", default=None, help=checked)
    add("--no-debug", action="store_false", dest="debug", help=plain)
    for flag, words in SWITCHES.items():
        add(flag, action="store_true", help=tr(words))
    add("--junit", metavar="FILE", type=Path, help=tr("also write JUnit XML"))
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    _refuse_clashes(arguments)
    request = request_of(arguments, reads_preferences=not arguments.no_settings)._replace(
        problem=arguments.problem or "",
        solutions=tuple(arguments.solutions),
        changed_since=arguments.changed,
        is_dry_run=arguments.dry_run,
        cases=tuple(arguments.case),
        input=arguments.input or "",
        runs_all=arguments.all,
        grader=_name_grader(arguments),
        may_rerun=arguments.debug is not False,
        is_traced=arguments.trace,
        is_recorded=not arguments.no_record,
    )
    is_only_output = (arguments.input and not arguments.trace) or arguments.play
    is_stdout_taken = arguments.json or arguments.events or is_only_output
    console = Console(sys.stderr if is_stdout_taken else sys.stdout)
    with console:
        return _choose_service(arguments)(request, to_all(*_listeners(arguments, request, console)))


def _choose_service(arguments: Namespace) -> Callable[[Request, Emit], int]:
    if arguments.debugger:
        from ojsuite.service.debugger import debug

        return debug
    if arguments.play:
        from ojsuite.service.play import play

        return play
    if arguments.watch:
        from ojsuite.service.watch import watch

        return watch
    return run


def _name_grader(arguments: Namespace) -> GraderName:
    if arguments.as_contest:
        return "contest"
    return "checked" if arguments.debug else "plain"


def _refuse_clashes(arguments: Namespace) -> None:
    reports = arguments.json, arguments.events, arguments.junit
    if arguments.json and arguments.events:
        raise JudgeError(tr("choose --json or --events; both print to stdout"))
    if arguments.input and arguments.json:
        raise JudgeError(tr("--input takes one solution, and neither --json nor --case"))
    if arguments.play and any([*reports, arguments.input, arguments.case, arguments.watch]):
        raise JudgeError(tr("--play takes one solution, and no flag about cases or reports"))
    others = arguments.input, arguments.watch, arguments.play, arguments.as_contest
    if arguments.debugger and any([*reports, *others, not arguments.case]):
        raise JudgeError(tr("--debugger takes one solution, and one case with --case"))
    is_single = arguments.input or arguments.play or arguments.debugger
    if arguments.changed is not None and is_single:
        raise JudgeError(tr("--changed takes none of --input, --play and --debugger"))
    if arguments.dry_run and any([is_single, arguments.json, arguments.events, arguments.watch]):
        said = deferred(
            "--dry-run takes none of --json, --events, --watch, --input, --play and --debugger"
        )
        raise JudgeError(tr(said))
    ways = arguments.play, arguments.debugger, arguments.debug, arguments.as_contest
    if arguments.trace and any([*ways, arguments.json, arguments.dry_run]):
        said = deferred(
            "--trace takes none of --json, --dry-run, --play, --debug, --debugger and --as-contest"
        )
        raise JudgeError(tr(said))
    if arguments.as_contest and (arguments.debug or arguments.play):
        raise JudgeError(tr("--as-contest takes neither --debug nor --play"))


def _listeners(arguments: Namespace, request: Request, console: Console) -> Iterator[Emit]:
    if arguments.events:
        from ojsuite.report.event_lines import print_event

        yield print_event
    elif arguments.json:
        from ojsuite.report.as_json import of_results

        yield Notes(console)
        yield Accountant(
            lambda accounts: print(of_results(accounts, bool(request.cases)), flush=True)
        )
    else:
        report = InputReport if request.input else RunReport
        yield report(console, arguments.shell, request, clears=arguments.watch)
    if arguments.dry_run:  # An empty report would pass for a clean one.
        return
    if arguments.junit:
        from ojsuite.report import junit

        junit.check_target(arguments.junit)
        yield Accountant(partial(junit.write_junit, arguments.junit))
    if os.environ.get("GITHUB_ACTIONS") == "true":
        from ojsuite.report.github import report_to_github

        yield Accountant(partial(report_to_github, log=console.stream))
