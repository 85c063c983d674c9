"""`run`: judge solutions and report."""

import os
import sys
from argparse import Namespace
from functools import partial

from ojsuite.arguments import command_line, option, settings_of
from ojsuite.build import find_python, require_file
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
    results = judge_all(arguments, console)
    if arguments.json:
        from ojsuite.report.as_json import to_json

        print(to_json(results), flush=True)
    if arguments.junit:
        junit.write_junit(arguments.junit, results)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        from ojsuite.report.github import report_to_github

        report_to_github(results, console.stream)
    return max(result.exit_code for result in results)


def judge_all(arguments: Namespace, console: Console) -> list[Result]:
    """Judge the solutions on the problems that the arguments name, reporting each as it ends."""
    settings, given = settings_of(arguments), arguments.solutions
    for solution in given:
        require_file(solution)
    results = []
    with Pool(arguments.jobs) as pool, console:
        pool.start_workers()
        python = find_python(pool.lane, arguments.python)
        problems = [apply_settings(load(f), settings) for f in find_problems(arguments.problem)]
        labels = [f"  {short_path(solution)}" for solution in given] or [""]
        width = max(cells(problem.name + label) for problem in problems for label in labels)
        for problem in problems:
            solutions = given or [own_solution(problem)]
            problem = _prepared(pool, problem, python, console, arguments.case)
            for note in (*_ambiguity(arguments.problem, problem), *problem.notes):
                console.note(f"{problem.name}: {note}")
            for solution, label in zip(solutions, labels, strict=True):
                title = pad(problem.name + label, width)
                progress = partial(_show_progress, console, title, len(problem.cases))
                progress(0)
                result = judge(pool, problem, solution, python, arguments.all, progress)
                results.append(result)
                if not arguments.json:
                    report(console, result, title, partial(_rerun, arguments, result))
    return results


def _prepared(
    pool: Pool, problem: Problem, python: str, console: Console, only: list[str]
) -> Problem:
    names = [case.name for case in problem.cases]
    chosen = {_case_named(wanted, names, problem) for wanted in only} or set(names)
    if problem.time_is_open:
        from ojsuite.timing import with_time_limit

        console.progress("timing the package's submissions")
        problem = with_time_limit(pool, problem, python)
    return problem._replace(cases=tuple(case for case in problem.cases if case.name in chosen))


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


def _rerun(arguments: Namespace, result: Result, case: str) -> str:
    solution = [result.solution] if arguments.solutions else []
    command = command_line(
        "run", arguments.problem or result.problem.name, *solution, like=arguments
    )
    return f"{command} {option('--case', case)}"
