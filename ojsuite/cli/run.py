"""`run`: judge solutions and report."""

import os
import sys
import time
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.arguments import PROBLEM, Add, add_judging_flags, command_line, option, settings_of
from ojsuite.formats import load, outline
from ojsuite.formats.folder import own_solution
from ojsuite.formats.suite import (
    ARCHIVES,
    current_problem,
    current_suite,
    find_problem,
    whole_suite,
)
from ojsuite.judge.solution import judge, source_for
from ojsuite.model import JudgeError, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import find_python
from ojsuite.programs.program import Toolchain
from ojsuite.report.console import Console, Span, cells, pad
from ojsuite.report.terminal import report
from ojsuite.text import short_path
from ojsuite.tools.prepare import prepared


def add_arguments(add: Add) -> None:
    add(
        "problem",
        metavar="PROBLEM",
        nargs="?",
        help=f"{PROBLEM}; default: the solution's folder, or every problem",
    )
    add(
        "solutions",
        metavar="SOLUTION",
        nargs="*",
        type=Path,
        help="default: the problem's solution.py",
    )
    add("--case", metavar="NAME", action="append", default=[], help="only these cases")
    add("--input", metavar="FILE", help="run once on this input, or on stdin if it is -")
    add("--all", action="store_true", help="go on after three time-outs")
    add("--debug", action="store_true", default=None, help="judge C and C++ in the checked build")
    add("--no-debug", action="store_false", dest="debug", help="never rerun a failure in it")
    add("--watch", action="store_true", help="judge again whenever a solution is saved")
    add("--json", action="store_true", help="print JSON instead of the report")
    add("--junit", metavar="FILE", type=Path, help="also write JUnit XML")
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    run = Run(arguments)
    if not arguments.watch:
        return run.once()
    from ojsuite.tools.watch import saves

    errors = Console(sys.stderr)
    also = [Path(arguments.input)] if arguments.input else []
    for count, _ in enumerate(
        saves((run.solutions or list(map(own_solution, run.places))) + also, run.headers)
    ):
        try:
            run.once()
        except (JudgeError, OSError) as error:
            if count == 0 or isinstance(error, BrokenPipeError):
                raise
            errors.error(error)
        waiting = f"{time.strftime('%H:%M:%S')} watching for a save; Ctrl-C stops"
        errors.print_lines([[Span(waiting, "dim")], []])
    return 0


class Run:
    def __init__(self, arguments: Namespace) -> None:
        self.arguments, self.flags = arguments, settings_of(arguments)
        self.console = Console(sys.stderr if arguments.json or arguments.input else sys.stdout)
        self.name: str | None = arguments.problem
        self.solutions: list[Path] = arguments.solutions
        self.headers: set[Path] = set()
        if (
            self.name
            and os.path.isfile(self.name)
            and not self.name.lower().endswith(ARCHIVES)
            and "." in self.name
        ):
            self.solutions = [Path(self.name), *self.solutions]
            self.name = None
            self.places = [self.solutions[0].absolute().parent]
        elif self.name:
            self.places = [find_problem(self.name)]
        else:
            self.places = [folder] if (folder := current_problem()) else whole_suite()
        if arguments.input and (
            arguments.json or arguments.case or len(self.places) > 1 or self.solutions[1:]
        ):
            raise JudgeError("--input takes one solution, and neither --json nor --case")

    def once(self) -> int:
        arguments = self.arguments
        if arguments.junit:
            from ojsuite.report import junit

            junit.check_target(arguments.junit)
        with Pool(arguments.jobs) as pool, self.console:
            pool.start_runners()
            results = self._judge_all(pool)
            if arguments.json:
                from ojsuite.report import as_json

                print(as_json.of_results(results, bool(arguments.case)), flush=True)
            if arguments.junit:
                junit.write_junit(arguments.junit, results)
            if os.environ.get("GITHUB_ACTIONS") == "true":
                from ojsuite.report.github import report_to_github

                report_to_github(results, self.console.stream)
        return max(result.exit_code for result in results)

    def _judge_all(self, pool: Pool) -> list[Result]:
        toolchain = Toolchain(
            find_python(pool.lane, self.arguments.python), self.arguments.std or ""
        )
        problems = [self._loaded(pool, place) for place in self.places]
        labels = [f"  {short_path(solution)}" for solution in self.solutions] or [""]
        width = max(cells(problem.name + label) for problem in problems for label in labels)
        if len(problems) > 1 and not Path.cwd().is_relative_to(current_suite()):
            self.console.note("there is no problem or suite here, so the bundled suite is judged")
        results = []
        for problem in problems:
            solutions = self.solutions or [own_solution(problem.folder)]
            problem = self._prepared(pool, problem, toolchain)
            for solution, label in zip(solutions, labels, strict=True):
                results.append(
                    self._judge(
                        pool, problem, solution, toolchain, pad(problem.name + label, width)
                    )
                )
        return results

    def _loaded(self, pool: Pool, place: Path) -> Problem:
        scratch = pool.lane.new_folder()
        return (
            outline(place, scratch)
            if self.arguments.input
            else load(place, scratch, "interactor" in self.flags)
        )

    def _prepared(self, pool: Pool, problem: Problem, toolchain: Toolchain) -> Problem:
        def progress(words: str) -> None:
            self.console.progress(f"    {problem.name}  {words}")

        problem = prepared(
            pool, problem, self.flags, toolchain.python, progress, self.arguments.case
        )
        if self.name and os.path.isdir(self.name) and not problem.folder.samefile(self.name):
            self.console.note(
                f"this is the suite's problem; to use the folder here, write ./{self.name}"
            )
        for note in problem.notes:
            self.console.note(f"{problem.name}: {note}")
        if self.arguments.input:
            from ojsuite.tools.own_input import on_input

            return on_input(pool, problem, self.arguments.input)
        return problem

    def _judge(
        self, pool: Pool, problem: Problem, solution: Path, toolchain: Toolchain, title: str
    ) -> Result:
        arguments, console = self.arguments, self.console

        def progress(done: int) -> None:
            console.progress(f"    {title}  {done:3}/{len(problem.cases)}")

        progress(0)
        if arguments.debug:
            from ojsuite.tools.diagnose import judge_checked

            result = judge_checked(pool, problem, solution, toolchain, arguments.all)
        else:
            result = judge(
                pool, problem, source_for(problem, solution), toolchain, arguments.all, progress
            )
        self.headers.update(result.headers)
        if arguments.input:
            from ojsuite.cli.failures import show_output

            show_output(console, result)
        elif not arguments.json:
            report(console, result, title, with_table=len(self.places) == 1)
        if result.verdict == Verdict.AC:
            if arguments.case and not arguments.json:
                from ojsuite.cli.failures import show_stderr

                show_stderr(console, result)
            return result
        from ojsuite.cli.failures import explained

        result = explained(
            pool, console, result, toolchain, arguments.debug is None, is_quiet=arguments.json
        )
        if result.failures and not arguments.json and not arguments.input:
            console.print(Span("  rerun: ", "dim"), self._rerun(result))
        return result

    def _rerun(self, result: Result) -> str:
        solution = [result.solution] if self.solutions else []
        is_named = (
            self.name
            or len(self.places) > 1
            or (solution and solution[0].absolute().parent != self.places[0])
        )
        name = self.name or (result.problem.name if len(self.places) > 1 else str(self.places[0]))
        command = command_line("run", *([name] if is_named else []), *solution, like=self.arguments)
        debug = " --debug" if self.arguments.debug else ""
        return f"{command}{debug} {option('--case', result.failures[0].case.name)}"
