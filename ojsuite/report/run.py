"""What `run` and `presubmit` print."""

import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ojsuite.core.messages import deferred, path_from, short_path, tr
from ojsuite.core.model import Verdict
from ojsuite.core.text import decode
from ojsuite.importers.layout import suite_of
from ojsuite.judging.result import Remark, Result
from ojsuite.problem.advice import spell_finding
from ojsuite.problem.model import ProblemId
from ojsuite.report import failure
from ojsuite.report.compiler import explain_obstacle
from ojsuite.report.console import Console, verdict_span
from ojsuite.report.layout import VERBATIM, Span, cells, pad
from ojsuite.report.quoting import labelled
from ojsuite.report.shell import Shell
from ojsuite.report.terminal import Clues
from ojsuite.report.verdicts import peak_of, report
from ojsuite.runtime.places import BUNDLED
from ojsuite.service.events import (
    Entry,
    Event,
    Judged,
    Planned,
    Started,
    Submittable,
    Totalled,
    Waiting,
)
from ojsuite.service.request import Request


class RunReport(Clues):
    def __init__(
        self, console: Console, shell: Shell, request: Request, clears: bool = False
    ) -> None:
        super().__init__(console, shell)
        self.request, self.width = request, 0
        self.problems: Counter[Path] = Counter()
        self.is_stale = clears

    def __call__(self, event: Event) -> None:
        if self.is_stale:
            self.console.clear_screen()
        self.is_stale = isinstance(event, Waiting)
        match event:
            case Planned(entries, is_whole_suite):
                self.problems = Counter(entry.problem.folder for entry in entries)
                self.width = max((cells(self._named(entry)) for entry in entries), default=0)
                if is_whole_suite and len(self.problems) > 1:
                    self._say_it_is_all()
            case Judged(result):
                self.show(result)
            case Totalled(results, seconds):
                self._total(results, seconds)
            case _:
                super().__call__(event)

    def _total(self, results: Sequence[Result], seconds: float) -> None:
        failed = [result for result in results if result.exit_code]
        said = deferred("total: {passed} of {total} accepted in {seconds:.1f} s")
        if failed:
            said = deferred(
                "total: {passed} of {total} accepted in {seconds:.1f} s; failed: {names}"
            )
        names = ", ".join(map(self._named_as_failure, failed))
        passed, total = len(results) - len(failed), len(results)
        self.console.print(
            Span(tr(said, passed=passed, total=total, seconds=seconds, names=names), "bold")
        )

    def _named_as_failure(self, result: Result) -> str:
        name = result.problem.name
        if self.problems[result.problem.folder] > 1:
            name += f" {_shown(result.problem, result.solution)}"
        return f"{name} ({result.verdict})"

    def show(self, result: Result) -> None:
        report(self.console, result, self.title or result.problem.name, len(self.problems) < 2)
        for case in result.cases if self.request.cases and result.verdict == Verdict.AC else ():
            self.console.print_lines(failure.conversation_lines(case, self.console.width))
            self.console.print_lines(failure.stderr_lines(case.stderr, self.console.width))

    def title_of(self, entry: Entry) -> str:
        return pad(self._named(entry), self.width)

    def _named(self, entry: Entry) -> str:
        problem, solution, is_own = entry
        is_only = is_own and suite_of(problem.folder) and self.problems[problem.folder] == 1
        if is_only or solution == problem.folder:
            return problem.name
        return f"{problem.name}  {_shown(problem, solution) if is_own else short_path(solution)}"

    def _say_it_is_all(self) -> None:
        # In a clone, as under `make judge`, stdout keeps to one line for each problem.
        console = Console(sys.stderr) if self.request.here.is_relative_to(BUNDLED) else self.console
        said = tr(
            "Judging the whole bundled suite. To start the course instead, type: {command}",
            command=self.shell.line("list"),
        )
        console.print(Span(said, "dim"))


def _shown(problem: ProblemId, solution: Path) -> str:
    """Return a solution by its path from its problem's folder, if it lies there."""
    is_inside = solution.is_relative_to(problem.folder)
    return path_from(problem.folder, solution) if is_inside else short_path(solution)


class InputReport(RunReport):
    """The program's output goes to stdout, and all the rest to the console.

    Under --trace, the table shows the output instead.
    """

    def show(self, result: Result) -> None:
        console = self.console
        if result.verdict == Verdict.CE:
            console.print_lines(explain_obstacle(result, console.width))
        if result.obstacle:
            return
        (case,) = result.cases
        console.clear_progress()
        if case.case.keep and case.case.keep.exists() and not self.request.is_traced:
            _copy_to_stdout(case.case.keep)
        console.print_lines([Span(line, "dim")] for line in case.stderr.splitlines())
        figures = f"{case.cpu_ms} ms, {peak_of([case])} MB"
        if case.case.verifier is None and case.verdict == Verdict.AC:
            console.print(tr("ran in {figures}", figures=figures))
        else:
            console.print(verdict_span(case.verdict), figures)
        if case.verdict == Verdict.AC:
            hint = spell_finding(case.finding).hint
            console.print_lines(labelled(tr("hint: "), hint, console.width))
        else:
            console.print_lines(failure.explain(case._replace(stderr="", output=""), console.width))


def _copy_to_stdout(file: Path) -> None:
    with file.open("rb") as output:
        if sys.stdout.isatty():
            lines = (decode(line).rstrip("\r\n").expandtabs() for line in output)
            Console(sys.stdout).print_lines([Span(line, VERBATIM)] for line in lines)
        else:
            shutil.copyfileobj(output, sys.stdout.buffer)
    sys.stdout.flush()


class PresubmitReport(RunReport):
    """Stdout gets the source, and nothing else."""

    file = ""

    def __call__(self, event: Event) -> None:
        match event:
            case Remark(message, is_fatal, place) if place:
                style = "error" if is_fatal else "warning"
                self.console.print(Span(f"{place}: {style}: {message}", style))
            case Remark(message, True):
                self.console.print(Span(tr("FAIL "), "red"), f"{self.file}: {message}")
            case Remark(message):
                self.console.print(Span(tr("warning: "), "yellow"), message)
            case Submittable(text):
                sys.stdout.buffer.write(text)
            case Started(entry):
                self.file = short_path(entry.solution)
        super().__call__(event)

    def show(self, result: Result) -> None:
        report(self.console, result, self.title, with_table=False)
