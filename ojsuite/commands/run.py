"""`run`: judge solutions and report."""

import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from ojsuite.arguments import command_line, option, settings_of
from ojsuite.build import find_python
from ojsuite.judging import judge
from ojsuite.load import load, own_solution
from ojsuite.load.settings import apply_settings
from ojsuite.load.suite import find_problems
from ojsuite.model import JudgeError, Problem, Result
from ojsuite.report.console import Console, cells, pad
from ojsuite.report.terminal import report
from ojsuite.run.pool import Pool
from ojsuite.text import short_path, suggestion


def main(arguments: Namespace) -> int:
    if arguments.watch:
        from ojsuite.commands.watch import watch

        return watch(arguments, run_once)
    return run_once(arguments)


def run_once(arguments: Namespace) -> int:
    if arguments.junit:
        from ojsuite.report import junit

        junit.check_target(arguments.junit)
    console = Console(sys.stderr if arguments.json else sys.stdout)
    results = judge_all(arguments, arguments.solutions, console, arguments.case, arguments.all)
    if arguments.json:
        from ojsuite.report.as_json import to_json

        print(to_json(results), flush=True)
    if arguments.junit:
        junit.write_junit(arguments.junit, results)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        from ojsuite.report.github import report_to_github

        report_to_github(results, console.stream)
    return max(result.exit_code for result in results)


def judge_all(
    arguments: Namespace,
    solutions: list[Path],
    console: Console,
    only: list[str] | None = None,
    run_all: bool = False,
) -> list[Result]:
    """Judge the solutions on the problems that the arguments name, reporting each as it ends."""
    settings = settings_of(arguments)
    results: list[Result] = []
    with Pool(arguments.jobs) as pool, console:
        pool.start_workers()
        python = find_python(pool.lane, arguments.python)
        problems = [apply_settings(load(f), settings) for f in find_problems(arguments.problem)]
        work = [(p, path) for p in problems for path in solutions or [own_solution(p)]]
        titles = [f"{p.name}  {short_path(path)}" if solutions else p.name for p, path in work]
        for solution in solutions:
            if not solution.exists():
                raise JudgeError(f"{solution}: no such file")
        for problem in problems:
            problem = _prepared(pool, problem, python, console, only)
            for note in (*_ambiguity(arguments.problem, problem), *problem.notes):
                console.note(f"{problem.name}: {note}")
            for solution in solutions or [own_solution(problem)]:
                title = pad(titles[len(results)], max(map(cells, titles)))
                progress = partial(_show_progress, console, title, len(problem.cases))
                progress(0)
                results.append(judge(pool, problem, solution, python, run_all, progress))
                if not getattr(arguments, "json", False):
                    name = arguments.problem or problem.name
                    command = command_line(
                        "run", name, *[solution] * bool(solutions), like=arguments
                    )
                    report(console, results[-1], title, partial(_rerun, command))
    return results


def _prepared(
    pool: Pool, problem: Problem, python: str, console: Console, only: list[str] | None
) -> Problem:
    names = [case.name for case in problem.cases]
    chosen = {_case_named(wanted, names, problem) for wanted in only or []}
    if problem.time_is_open:
        from ojsuite.timing import with_time_limit

        console.progress("timing the package's submissions")
        problem = with_time_limit(pool, problem, python)
    if only:
        return problem._replace(cases=tuple(c for c in problem.cases if c.name in chosen))
    return problem


def _case_named(wanted: str, names: list[str], problem: Problem) -> str:
    for name in (wanted, f"sample-{wanted}", f"secret/{wanted}", wanted.removesuffix(".in")):
        if name in names:
            return name
    advice = suggestion(wanted, names) or f"; its cases go from '{names[0]}' to '{names[-1]}'"
    raise JudgeError(f"{problem.name} has no case '{wanted}'{advice}")


def _ambiguity(name: str | None, problem: Problem) -> list[str]:
    if name and os.path.isdir(name) and not problem.folder.samefile(name):
        return [f"this is the suite's problem; to use the folder here, write ./{name}"]
    return []


def _show_progress(console: Console, title: str, total: int, done: int) -> None:
    console.progress(f"    {title}  {done:3}/{total}")


def _rerun(command: str, case: str) -> str:
    return f"{command} {option('--case', case)}"
