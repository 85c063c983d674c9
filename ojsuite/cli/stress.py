"""`stress`: compare a solution with a reference on generated inputs."""

import sys
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.flags import Add, add_judging_flags, integer, request_of
from ojsuite.core.messages import tr
from ojsuite.report.console import Console
from ojsuite.report.stress import StressReport
from ojsuite.service.request import StressRequest
from ojsuite.service.stress import stress


def add_arguments(add: Add) -> None:
    generator = tr("prints an input, given a seed and any words after --")
    save = tr("where to keep the failing input and its answer; with no DIR, in the problem")
    add("first", metavar="SOLUTION", help=tr("the program under suspicion; or PROBLEM, before it"))
    add("second", metavar="REFERENCE", nargs="?", type=Path, help=tr("a program that is right"))
    add("generator", metavar="GENERATOR", nargs="?", type=Path, help=generator)
    add("--runs", metavar="N", type=integer(1, 10**12), default=1000, help=tr("default: 1000"))
    add("--seed", metavar="N", type=int, default=1, help=tr("the first seed; default: 1"))
    add("--save", metavar="DIR", nargs="?", const=True, type=Path, help=save)
    add(
        "--shrink-time",
        metavar="SECONDS",
        type=integer(0, 3600),
        default=10,
        help=tr("default: 10"),
    )
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    request = request_of(arguments, reads_preferences=True)
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    plan = StressRequest(
        seeds,
        arguments=arguments.passed_on,
        save=arguments.save if isinstance(arguments.save, Path) else None,
        saves_in_problem=arguments.save is True,
        shrink_seconds=arguments.shrink_time,
    )
    if arguments.generator:
        request = request._replace(solutions=(Path(arguments.first),))
        plan = plan._replace(reference=arguments.second, generator=arguments.generator)
    else:
        solutions = (arguments.second,) if arguments.second else ()
        request = request._replace(problem=arguments.first, solutions=solutions)
    console = Console(sys.stdout)
    with console:
        return stress(request, StressReport(console, arguments.shell), plan)
