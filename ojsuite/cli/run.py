"""`run`: judge solutions and report."""

import os
import sys
import time
from argparse import Namespace
from pathlib import Path

from ojsuite.cli import failures
from ojsuite.cli.arguments import PROBLEM, Add, add_judging_flags, command_line, option, settings_of
from ojsuite.formats import load, outline
from ojsuite.formats.folder import own_solution
from ojsuite.formats.suite import current_suite, find_problem, is_solution, problems_here
from ojsuite.judge.solution import judge, source_for
from ojsuite.judge.time_factor import factor_for
from ojsuite.model import JudgeError, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import toolchain_of
from ojsuite.programs.program import Toolchain
from ojsuite.report.console import Console, Span, cells, pad
from ojsuite.report.terminal import report
from ojsuite.text import short_path
from ojsuite.tools.diagnose import judge_checked
from ojsuite.tools.practice.own_input import on_input
from ojsuite.tools.practice.watch import saves
from ojsuite.tools.prepare import prepared


def add_arguments(add: Add) -> None:
    add("problem", metavar="PROBLEM", nargs="?", help=f"{PROBLEM}; default: what is here")
    add("solutions", metavar="SOLUTION", nargs="*", type=Path, help="default: the problem's own")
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
    errors = Console(sys.stderr)
    solutions = run.solutions or list(map(own_solution, run.places))
    inputs = [Path(arguments.input)] if arguments.input else []
    for count, _ in enumerate(saves(solutions + inputs, run.headers)):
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
        if self.name and is_solution(self.name):
            self.solutions = [Path(self.name), *self.solutions]
            self.name, self.places = None, [self.solutions[0].absolute().parent]
        else:
            self.places = [find_problem(self.name)] if self.name else problems_here()
        is_many = len(self.places) > 1 or len(self.solutions) > 1
        if arguments.input and (arguments.json or arguments.case or is_many):
            raise JudgeError("--input takes one solution, and neither --json nor --case")

    def once(self) -> int:
        arguments = self.arguments
        if arguments.junit:
            from ojsuite.report import junit

            junit.check_target(arguments.junit)
        with Pool(arguments.jobs) as pool, self.console:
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
        toolchain = toolchain_of(pool.lane, self.arguments.python, self.arguments.std)
        problems = [self._loaded(place, pool.lane.new_folder()) for place in self.places]
        labels = [f"  {short_path(solution)}" for solution in self.solutions] or [""]
        width = max(cells(problem.name + label) for problem in problems for label in labels)
        if len(problems) > 1 and not Path.cwd().is_relative_to(current_suite()):
            self.console.note("there is no problem or suite here, so the bundled suite is judged")
        results = []
        for problem in problems:
            solutions = self.solutions or [own_solution(problem.folder)]
            problem = self._prepared(pool, problem, toolchain.python)
            for solution, label in zip(solutions, labels, strict=True):
                title = pad(problem.name + label, width)
                result = self._judged(pool, problem, solution, toolchain, title)
                results.append(self._reported(pool, result, toolchain, title))
                self.headers.update(result.headers)
        return results

    def _loaded(self, place: Path, scratch: Path) -> Problem:
        if self.arguments.input:
            return outline(place, scratch)
        return load(place, scratch, "interactor" in self.flags)

    def _prepared(self, pool: Pool, problem: Problem, python: str) -> Problem:
        def progress(words: str) -> None:
            self.console.progress(f"    {problem.name}  {words}")

        problem = prepared(pool, problem, self.flags, python, progress, self.arguments.case)
        if self.name and os.path.isdir(self.name) and not problem.folder.samefile(self.name):
            self.console.note(f"this is the suite's problem; for the folder, write ./{self.name}")
        for note in problem.notes:
            self.console.note(f"{problem.name}: {note}")
        if self.arguments.input:
            return on_input(pool, problem, self.arguments.input)
        return problem

    def _judged(
        self, pool: Pool, problem: Problem, solution: Path, toolchain: Toolchain, title: str
    ) -> Result:
        def progress(done: int) -> None:
            self.console.progress(f"    {title}  {done:3}/{len(problem.cases)}")

        source = source_for(problem, solution)
        if self.solutions and (factor := factor_for(problem, source)) != 1:
            limit = f"{factor:g} times the time limit of {problem.limits.seconds:g} s"
            self.console.note(f"for its language, {short_path(solution)} gets {limit}")
        progress(0)
        if self.arguments.debug:
            return judge_checked(pool, problem, solution, toolchain, self.arguments.all)
        return judge(pool, problem, source, toolchain, self.arguments.all, progress)

    def _reported(self, pool: Pool, result: Result, toolchain: Toolchain, title: str) -> Result:
        """Print the verdict at once, and only then look for its cause."""
        arguments, console = self.arguments, self.console
        is_report = not (arguments.json or arguments.input)
        if is_report:
            report(console, result, title, with_table=len(self.places) == 1)
        if arguments.input:
            failures.show_output(console, result)
        elif is_report and arguments.case and result.verdict == Verdict.AC:
            failures.show_stderr(console, result)
        if result.verdict != Verdict.AC:
            may_rerun = arguments.debug is None
            result = failures.explained(pool, console, result, toolchain, may_rerun, arguments.json)
        if result.failures and is_report:
            console.print(Span("  rerun: ", "dim"), self._rerun(result))
        return result

    def _rerun(self, result: Result) -> str:
        words: list[str | Path] = [result.solution] if self.solutions else []
        if self.name or len(self.places) > 1:
            words.insert(0, self.name or result.problem.name)
        elif self.solutions and result.solution.absolute().parent != self.places[0]:
            words.insert(0, self.places[0])
        command = command_line("run", *words, like=self.arguments)
        debug = " --debug" if self.arguments.debug else ""
        return f"{command}{debug} {option('--case', result.failures[0].case.name)}"
