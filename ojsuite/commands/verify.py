"""`verify`: prove a problem's tests, and that each labelled solution gets its verdict."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ojsuite.author import audit
from ojsuite.build import Unsupported, find_python
from ojsuite.judging import judge
from ojsuite.load import is_package, labels, load, own_solution, testdata_of
from ojsuite.load.kattis import Package
from ojsuite.load.labels import Labelled
from ojsuite.load.suite import find_problems, suite_of
from ojsuite.model import JudgeError, Problem, Result, Verdict
from ojsuite.report.console import Console, Line, Span
from ojsuite.run.pool import Pool
from ojsuite.text import plural, short_path
from ojsuite.timing import with_time_limit

FAULTS_SHOWN = 12


def main(arguments: Namespace) -> int:
    console, folders = Console(sys.stdout), find_problems(arguments.problem)
    with Pool(arguments.jobs) as pool, console:
        verifier = Verifier(pool, find_python(pool.lane, arguments.python), console)
        for folder in folders:
            verifier.report(
                verifier.package(folder) if is_package(folder) else verifier.own(folder)
            )
            console.print()
        for suite in filter(None, {suite_of(folder) for folder in folders}):
            verifier.report(audit.orphans(suite))
    if verifier.exit_code:
        console.print(Span("not verified", "red"), f": {plural(verifier.faults, 'fault')}")
    else:
        skipped = f", {plural(verifier.skipped, 'solution')} skipped" if verifier.skipped else ""
        console.print(Span("verified", "green"), f": {plural(len(folders), 'problem')}{skipped}")
    return verifier.exit_code


class Verifier:
    def __init__(self, pool: Pool, python: str, console: Console) -> None:
        self.pool, self.python, self.console = pool, python, console
        self.exit_code = self.faults = self.skipped = 0

    def report(self, faults: Iterator[str]) -> None:
        """Print what the checks find, and the error that cuts them short, if one does."""
        found, stopper = [], None
        try:
            for fault in faults:
                found.append(fault)
        except JudgeError as error:
            stopper = error
        self.console.print_lines([Span("  FAIL ", "red"), fault] for fault in found[:FAULTS_SHOWN])
        if len(found) > FAULTS_SHOWN:
            self.console.print(f"  and {len(found) - FAULTS_SHOWN} more")
        if stopper:
            Console(sys.stderr).error(stopper)
        self.faults += len(found) + bool(stopper)
        self.exit_code = max(self.exit_code, 2 if stopper else bool(found))

    def own(self, folder: Path) -> Iterator[str]:
        problem, suite, stored = load(folder), suite_of(folder), testdata_of(folder)
        self._heading(problem)
        if (folder / "spec.py").exists():
            yield from audit.inputs(self.pool.lane, problem)
            if stored:
                yield from audit.testdata(self.pool, problem, stored, self.python)
        else:
            self.console.note("there is no spec.py, so the inputs are not checked")
        solutions = [Labelled(own_solution(problem), "accepted", (labels.SUITE_RULES["accepted"],))]
        if suite:
            yield from audit.statements(self.pool.lane, problem)
            yield from audit.unlabelled(suite / "solutions" / folder.name)
            solutions += labels.suite_solutions(suite / "solutions" / folder.name)
        yield from self._try(problem._replace(hinter=None), solutions, labels.SUITE_CLASSES, 0.5)

    def package(self, folder: Path) -> Iterator[str]:
        problem, solutions = load(folder), labels.submissions(Package(folder))
        if not solutions:
            raise JudgeError(f"{short_path(folder)} has no submissions/ to verify")
        if problem.time_is_open:
            problem = with_time_limit(self.pool, problem, self.python)
        self._heading(problem)
        yield from self._try(problem, solutions, labels.KATTIS_CLASSES, 1)

    def _heading(self, problem: Problem) -> None:
        facts = f"  {plural(len(problem.cases), 'case')}, {problem.limits.summary}"
        self.console.print(Span(problem.name, "bold"), facts)
        for note in problem.notes:
            self.console.note(note)

    def _try(
        self, problem: Problem, solutions: list[Labelled], classes: dict[Verdict, str], share: float
    ) -> Iterator[str]:
        """Print the table of solutions. The accepted may take this share of the time limit."""
        rows: list[Line] = [
            [Span(w, "dim") for w in ("", "solution", "filed as", "got", "slowest")]
        ]
        faults, skips = [], []
        for solution in solutions:
            self.console.progress(f"  judging {solution.path.name}")
            result = self._judge(problem, solution)
            names = solution.path.name, solution.label
            if isinstance(result, str):
                skips.append(f"{solution.path.name} is skipped: {result}")
                rows.append([Span("  skipped", "yellow"), *names, "-", "-"])
                continue
            if fault := _fault(solution, result, classes, share):
                faults.append(f"{short_path(solution.path)}: {fault}")
            if result.exit_code == 2:
                self.exit_code = 2
            counts = sorted(Counter(case.verdict for case in result.cases).items())
            got = ", ".join(f"{count} {verdict}" for verdict, count in counts) or "CE"
            status = Span("  FAIL", "red") if fault else Span("  ok", "green")
            rows.append([status, *names, got, f"{result.slowest_ms} ms"])
        self.console.table(rows)
        for skip in skips:
            self.console.note(skip)
        self.skipped += len(skips)
        yield from faults
        if len(skips) == len(solutions):
            raise JudgeError(f"no solution of {problem.name} could be run, so nothing is proved")

    def _judge(self, problem: Problem, solution: Labelled) -> Result | str:
        """The result, or why there is none."""
        try:
            return solution.skipped or judge(self.pool, problem, solution.path, self.python, True)
        except Unsupported as reason:
            return str(reason)


def _fault(solution: Labelled, result: Result, classes: dict[Verdict, str], share: float) -> str:
    if result.compile_error:
        return "does not compile"
    for rule in solution.rules:
        if breach := labels.breach(rule, result, classes):
            return breach
    seconds = result.problem.limits.seconds
    if solution.label == "accepted" and result.slowest_ms > 1000 * seconds * share:
        return f"takes {result.slowest_ms} ms, over {share:.0%} of the time limit of {seconds:g} s"
    return ""
