"""`contest`: judge one person's solutions on a folder of problems."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.arguments import Add, add_limit_flags, add_running_flags, command_line, settings_of
from ojsuite.cli.failures import Inquiry
from ojsuite.folders import entries, natural
from ojsuite.formats import load
from ojsuite.formats.naming import ARCHIVES
from ojsuite.judge.solution import scored
from ojsuite.model import Comparison, Finding, JudgeError, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import toolchain_of
from ojsuite.programs.program import Toolchain
from ojsuite.report import as_json, failure, scoreboard
from ojsuite.report.compiler import explain_obstacle, undefined_behaviour, warning_lines
from ojsuite.report.console import Console, verdict_span
from ojsuite.report.terminal import doubt_lines
from ojsuite.text import short_path, tr
from ojsuite.tools.practice.contest import judged_as_collected, sources_for, under_contest_rules
from ojsuite.tools.prepare import prepared


def add_arguments(add: Add) -> None:
    add("tests", metavar="TESTS", type=Path, help=tr("holds a folder of tests for each problem"))
    add("solutions", metavar="SOLUTIONS", type=Path, help=tr("holds NAME.cpp or NAME/NAME.cpp"))
    add("--stdio", action="store_true", help=tr("use stdin and stdout, not NAME.in and NAME.out"))
    add("--no-debug", action="store_true", help=tr("never rerun a failure for its cause"))
    add("--json", action="store_true", help=tr("print JSON instead of the report"))
    add_limit_flags(add)
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    console = Console(sys.stderr if arguments.json else sys.stdout)
    with Pool(arguments.jobs) as pool, console:
        toolchain = toolchain_of(pool.lane, arguments.python, arguments.std)
        problems = _problems(pool, console, arguments, toolchain)
        width = scoreboard.name_width([problem.name for problem in problems])
        results, toolchains = [], []
        for problem in problems:
            result, own = _judged(pool, console, problem, arguments.solutions, toolchain)
            results.append(result)
            toolchains.append(own)
            lines = [scoreboard.row(result, width), *doubt_lines(result)]
            if not result.exit_code:  # a failure's warnings come with its causes
                lines += warning_lines(undefined_behaviour(result.warnings))
            console.print_lines([] if arguments.json else lines)
        console.print_lines([] if arguments.json else [scoreboard.total(results, width)])
        results = [
            _explained(pool, console, result, own, arguments) if result.exit_code else result
            for result, own in zip(results, toolchains, strict=True)
        ]
    if arguments.json:
        print(as_json.of_contest(results))
    return max(result.exit_code for result in results)


def _problems(
    pool: Pool, console: Console, arguments: Namespace, toolchain: Toolchain
) -> list[Problem]:
    for folder in (arguments.tests, arguments.solutions):
        if not folder.is_dir():
            raise JudgeError(tr("{folder} is not a folder", folder=folder))
    own = arguments.solutions.resolve()
    places = [place for place in entries(arguments.tests.absolute()) if place.resolve() != own]
    folders = sorted(filter(Path.is_dir, places), key=lambda folder: natural(folder.name))
    if not folders:
        raise JudgeError(
            tr("{folder} must hold a folder of tests for each problem", folder=arguments.tests)
        )
    for place in places:
        if place.suffix.lower() in ARCHIVES and place.with_suffix("") not in folders:
            console.note(
                tr("{file} is not judged; unpack it into a folder", file=short_path(place))
            )
    problems = []
    for folder in folders:
        problem = under_contest_rules(load(folder, pool.lane.new_folder()), arguments.stdio)
        problems.append(
            prepared(pool, problem, settings_of(arguments), toolchain.python, console.progress)
        )
        for note in problems[-1].notes:
            console.note(f"{problem.name}: {note}")
    return problems


def _judged(
    pool: Pool, console: Console, problem: Problem, folder: Path, toolchain: Toolchain
) -> tuple[Result, Toolchain]:
    sources, misspelt = sources_for(problem.name, folder)
    if not sources:
        wanted = folder / f"{problem.name}.cpp"
        if misspelt:
            message = tr(
                "{file} scores 0, because its letter case differs from the name {name}",
                file=short_path(misspelt[0]),
                name=problem.name,
            )
        else:
            message = tr(
                "there is no {name}.cpp or {name}/{name}.cpp in {folder}",
                name=problem.name,
                folder=folder,
            )
        return scored(Result(problem, wanted, obstacle=Finding(Verdict.CE, message))), toolchain
    for other in sources[1:]:
        console.note(
            tr(
                "{file} is judged, and {other} is not",
                file=short_path(sources[0]),
                other=short_path(other),
            )
        )
    console.progress(problem.name)
    return judged_as_collected(pool, problem, sources[0], toolchain)


def _explained(
    pool: Pool, console: Console, result: Result, toolchain: Toolchain, arguments: Namespace
) -> Result:
    problem, leading = result.problem, result.leading_failure
    is_missing = not sources_for(problem.name, arguments.solutions)[0]
    if not arguments.json:
        console.print_lines(
            [[], [verdict_span(leading.verdict if leading else result.verdict), problem.name]]
        )
        if leading:
            console.print_lines(failure.explain(leading, console.width))
        elif result.obstacle and is_missing:
            console.print("  ", result.obstacle.message)
        elif result.verdict == Verdict.CE:
            console.print_lines(explain_obstacle(result, console.width))
    if is_missing:
        return result
    result = Inquiry(pool, console, toolchain, arguments.json).explained(
        result, not arguments.no_debug
    )
    if not arguments.json:
        like = Namespace(**vars(arguments), file_io=problem.input_file.removesuffix(".in") or None)
        like.as_contest = True
        like.compare = "lines" if problem.verifier == Comparison("lines") else None
        command = command_line(
            "run", os.path.join(arguments.tests, problem.name, ""), result.solution, like=like
        )
        console.print(*failure.rerun_line(command))
    return result
