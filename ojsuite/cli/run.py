"""`run`: judge solutions and report."""

import os
import sys
import time
from argparse import Namespace
from pathlib import Path

from ojsuite.cli import failures
from ojsuite.cli.arguments import PROBLEM, Add, add_judging_flags, command_line, option, settings_of
from ojsuite.folders import BUNDLED
from ojsuite.formats import load, outline
from ojsuite.formats.cases import unpaired
from ojsuite.formats.folder import own_solution, own_solutions
from ojsuite.formats.naming import find_problem, is_solution, problems_of
from ojsuite.formats.suite import current_suite, problems_here, suite_of
from ojsuite.judge.factors import factor_for
from ojsuite.judge.solution import judge, source_for
from ojsuite.model import HELPER_LIMITS, Finding, JudgeError, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import build, toolchain_of
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.report import failure
from ojsuite.report.console import Console
from ojsuite.report.layout import Span, cells, pad
from ojsuite.report.terminal import report
from ojsuite.text import short_path, tr
from ojsuite.tools.practice.own_input import on_input
from ojsuite.tools.practice.play import play
from ojsuite.tools.practice.progress import record
from ojsuite.tools.practice.watch import saves
from ojsuite.tools.prepare import for_learner, prepared


def add_arguments(add: Add) -> None:
    add(
        "problem",
        metavar="PROBLEM",
        nargs="?",
        help=tr("{forms}; default: what is here", forms=tr(PROBLEM)),
    )
    add(
        "solutions", metavar="SOLUTION", nargs="*", type=Path, help=tr("default: the problem's own")
    )
    add("--case", metavar="NAME", action="append", default=[], help=tr("only these cases"))
    add("--input", metavar="FILE", help=tr("run once on this input, or on stdin if it is -"))
    add("--all", action="store_true", help=tr("go on after three time-outs"))
    add(
        "--debug",
        action="store_true",
        default=None,
        help=tr("judge C and C++ in the checked build"),
    )
    add(
        "--no-debug",
        action="store_false",
        dest="debug",
        help=tr("never rerun a failure for its cause"),
    )
    add(
        "--watch",
        action="store_true",
        help=tr("judge again whenever a solution or a test is saved"),
    )
    add(
        "--play",
        action="store_true",
        help=tr("connect the program to the terminal, with no limits"),
    )
    add("--as-contest", action="store_true", help=tr("build and check it as `contest` does"))
    add("--no-settings", action="store_true", help=tr("ignore your settings.toml"))
    add("--no-record", action="store_true", help=tr("do not mark the problem as tried or solved"))
    add("--json", action="store_true", help=tr("print JSON instead of the report"))
    add("--junit", metavar="FILE", type=Path, help=tr("also write JUnit XML"))
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    run = Run(arguments)
    if arguments.play:
        return run.play()
    if not arguments.watch:
        return run.once()
    errors = Console(sys.stderr)
    solutions = run.solutions or [file for place in run.work for file in own_solutions(place)]
    inputs = [Path(arguments.input)] if arguments.input else []
    for count, _ in enumerate(saves(solutions + inputs, run.headers, list(run.work))):
        run.console.clear_screen()
        try:
            run.once()
        except (JudgeError, OSError) as error:
            if count == 0 or isinstance(error, BrokenPipeError):
                raise
            errors.error(error)
        waiting = tr("{time} watching for a save; Ctrl-C stops", time=time.strftime("%H:%M:%S"))
        errors.print_lines([[Span(waiting, "dim")], []])
    return 0


class Run:
    def __init__(self, arguments: Namespace) -> None:
        self.arguments = arguments
        self.flags = settings_of(arguments, reads_preferences=not arguments.no_settings)
        is_stdout_taken = arguments.json or arguments.input or arguments.play
        self.console = Console(sys.stderr if is_stdout_taken else sys.stdout)
        self.name: str | None = arguments.problem
        self.solutions: list[Path] = arguments.solutions
        self.headers: set[Path] = set()
        self.work: dict[Path, list[Path]]  # each problem's solutions; none for its own
        if self.name and is_solution(self.name):
            self.solutions = [Path(self.name), *self.solutions]
            needs_tests = not (arguments.input or arguments.interactor or arguments.play)
            self.name, self.work = None, problems_of(self.solutions, needs_tests, self.console.note)
        else:
            places = [find_problem(self.name)] if self.name else problems_here()
            self.work = dict.fromkeys(places, self.solutions)
        is_many = len(self.work) > 1 or len(self.solutions) > 1
        if arguments.input and (arguments.json or arguments.case or is_many):
            raise JudgeError(tr("--input takes one solution, and neither --json nor --case"))
        others = arguments.input, arguments.json, arguments.junit, arguments.case, arguments.watch
        if arguments.play and (is_many or any(others)):
            raise JudgeError(tr("--play takes one solution, and no flag about cases or reports"))
        if arguments.as_contest and (arguments.debug or arguments.play):
            raise JudgeError(tr("--as-contest takes neither --debug nor --play"))
        if is_many and not self.solutions and current_suite() == BUNDLED:
            # In a clone, as under `make judge`, stdout keeps to one line for each problem.
            console = Console(sys.stderr) if Path.cwd().is_relative_to(BUNDLED) else self.console
            console.print(
                Span(
                    tr(
                        "Judging the whole bundled suite. To judge your own program, name its file."
                    ),
                    "dim",
                )
            )

    def play(self) -> int:
        (place,) = self.work
        solution = self.solutions[0] if self.solutions else own_solution(place)
        with Pool(1) as pool, self.console:
            toolchain = toolchain_of(pool.lane, self.arguments.python, self.arguments.std)
            problem = outline(place, pool.lane.new_folder())
            toolchain = toolchain._replace(checked=bool(self.arguments.debug))
            try:
                program = build(pool.lane, source_for(problem, solution), HELPER_LIMITS, toolchain)
            except CompileError as error:
                result = Result(problem, solution, obstacle=Finding(Verdict.CE, str(error)))
                return self._reported(pool, result, toolchain, problem.name).exit_code
            self.console.note(
                tr(
                    "{file} is running; type its input, or Ctrl-C to stop it",
                    file=short_path(solution),
                )
            )
            code = play(program)
        self.console.note(tr("it ended with exit code {code}", code=code))
        return int(code != 0)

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
        for given in {one.case.input for r in results for one in r.cases if one.case.lacks_answer}:
            Console(sys.stderr).error(unpaired(given, is_input=True))
        return max(result.exit_code for result in results)

    def _judge_all(self, pool: Pool) -> list[Result]:
        toolchain = toolchain_of(pool.lane, self.arguments.python, self.arguments.std)
        problems = [self._loaded(place, pool.lane.new_folder()) for place in self.work]
        loaded = list(zip(problems, self.work.values(), strict=True))
        titles = [_title(problem, file) for problem, files in loaded for file in files]
        width = max(map(cells, titles or [problem.name for problem in problems]))
        results = []
        for stated, files in loaded:
            solutions = files or own_solutions(stated.folder)
            if self.arguments.input and not files:
                solutions = [own_solution(stated.folder)]
            problem = self._prepared(pool, stated, toolchain.python)
            for solution in solutions:
                title = _title(problem, solution) if files else problem.name
                if not files and (len(solutions) > 1 or not suite_of(problem.folder)):
                    title += f"  {solution.name}"
                title = pad(title, width)
                if self.arguments.as_contest:
                    from ojsuite.tools.practice.contest import judged_as_collected

                    result, used = judged_as_collected(pool, problem, solution, toolchain)
                else:
                    result, used = (
                        self._judged(pool, problem, solution, toolchain, title),
                        toolchain,
                    )
                note = record(stated, result) if self._is_recorded else ""
                results.append(self._reported(pool, result, used, title))
                self.headers.update(result.headers)
                if note:
                    self.console.note(note)
        return results

    @property
    def _is_recorded(self) -> bool:
        return bool(self.solutions) and not (self.arguments.no_record or self.arguments.input)

    def _loaded(self, place: Path, scratch: Path) -> Problem:
        if self.arguments.input:
            return outline(place, scratch)
        return load(place, scratch, "interactor" in self.flags, keeps_unanswered=True)

    def _prepared(self, pool: Pool, problem: Problem, python: str) -> Problem:
        def progress(words: str) -> None:
            self.console.progress(f"    {problem.name}  {words}")

        problem = prepared(pool, problem, self.flags, python, progress, self.arguments.case)
        if self.name and os.path.isdir(self.name) and not problem.folder.samefile(self.name):
            self.console.note(
                tr("this is the suite's problem; for the folder, write ./{name}", name=self.name)
            )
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

        if self.solutions:
            problem = for_learner(problem, solution, self.flags)
        source = source_for(problem, solution)
        if self.solutions and (factor := factor_for(problem, source)) != 1:
            self.console.note(
                tr(
                    "for its language, {file} gets {factor:g} times the time limit "
                    "of {seconds:g} s",
                    file=short_path(solution),
                    factor=factor,
                    seconds=problem.limits.seconds,
                )
            )
        progress(0)
        if self.arguments.debug:
            from ojsuite.tools.diagnose.crash import judge_checked

            return judge_checked(pool, problem, source, toolchain, self.arguments.all)
        return judge(
            pool, problem, source, toolchain, self.arguments.all, progress, not self.solutions
        )

    def _reported(self, pool: Pool, result: Result, toolchain: Toolchain, title: str) -> Result:
        """Print the verdict at once, and only then look for its cause."""
        arguments, console = self.arguments, self.console
        is_report = not (arguments.json or arguments.input)
        if is_report:
            report(console, result, title, with_table=len(self.work) == 1)
        if arguments.input:
            failures.show_output(console, result)
        elif is_report and arguments.case and result.verdict == Verdict.AC:
            failures.show_stderr(console, result)
        if result.verdict != Verdict.AC:
            inquiry = failures.Inquiry(pool, console, toolchain, is_quiet=arguments.json)
            is_whole = not (arguments.case or arguments.input)
            result = inquiry.explained(result, arguments.debug is not False, is_whole)
        if result.leading_failure and is_report:
            case = option("--case", result.leading_failure.case.name)
            console.print(*failure.rerun_line(f"{self._rerun(result)} {case}"))
        return result

    def _rerun(self, result: Result) -> str:
        is_named = self.solutions or len(own_solutions(result.problem.folder)) > 1
        words: list[str | Path] = [short_path(result.solution)] if is_named else []
        place = next(iter(self.work))
        beside = self.solutions[0].absolute().parent if self.solutions else place
        if self.name or len(self.work) > 1 or place != beside:
            folder = result.problem.folder
            words.insert(0, self.name or (folder.name if suite_of(folder) else folder))
        elif self.solutions and result.solution.absolute().parent != place:
            words.insert(0, place)
        command = command_line("run", *words, like=self.arguments)
        return f"{command} --debug" if self.arguments.debug else command


def _title(problem: Problem, solution: Path) -> str:
    return f"{problem.name}  {short_path(solution)}"
