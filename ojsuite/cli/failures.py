"""What follows a verdict: the program's own words, and the cause of a failure."""

import shutil
import sys

from ojsuite.model import Cause, Finding, JudgeError, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.report import failure
from ojsuite.report.compiler import explain_obstacle, warning_lines
from ojsuite.report.console import Console, verdict_span
from ojsuite.report.layout import VERBATIM, Line, Span
from ojsuite.report.quoting import labelled
from ojsuite.report.terminal import peak_of
from ojsuite.text import decode, tr


class Inquiry:
    """Looks for the causes of a failure, and prints each as it is found. The verdict stands."""

    def __init__(
        self, pool: Pool, console: Console, toolchain: Toolchain, is_quiet: bool = False
    ) -> None:
        self.pool, self.console, self.toolchain, self.is_quiet = pool, console, toolchain, is_quiet

    def explained(self, result: Result, may_rerun: bool = True, is_whole: bool = False) -> Result:
        """`is_whole` says that it was judged on all of the problem's own cases."""
        self.result = result._replace(causes=())
        self._print(warning_lines(result.warnings))
        try:
            if result.obstacle and result.verdict == Verdict.JE:
                self.console.clear_progress()
                Console(sys.stderr).error(JudgeError(result.obstacle.message))
            elif result.obstacle:
                self._explain_build(result.obstacle, may_rerun)
            elif result.causes:
                self._add(*result.causes)
            else:
                self._explain_run(may_rerun, is_whole)
        except BrokenPipeError:
            raise
        except (JudgeError, CompileError, OSError) as error:
            self._note(str(error).partition("\n")[0])
        return self.result

    def _explain_build(self, obstacle: Finding, may_rerun: bool) -> None:
        from ojsuite.tools.diagnose.compile import compile_slip, older_standard

        slip = compile_slip(self.result, obstacle.message)
        self._add(slip if may_rerun else None)
        if standard := older_standard(
            self.pool.lane, self.result, obstacle.message, self.toolchain
        ):
            hint = tr(
                "it compiles under an older standard; use --std {standard}", standard=standard
            )
            obstacle = obstacle._replace(hint=hint)
            self.result = self.result._replace(obstacle=obstacle)
        self._print(labelled(tr("hint: "), obstacle.hint, self.console.width))

    def _explain_run(self, may_rerun: bool, is_whole: bool) -> None:
        from ojsuite.tools import diagnose

        leading = self.result.leading_failure
        if leading is None or leading.verdict == Verdict.JE:
            return
        suspect = diagnose.Suspect(self.result, leading, self.toolchain)
        if not may_rerun:
            self._add(*diagnose.causes_without_rerun(suspect))
            return
        self._add(*diagnose.causes_by_rerun(self.pool, suspect, self._note))
        if not is_whole or any(cause.kind == "wrong-file" for cause in self.result.causes):
            return
        self._add(diagnose.known_mistake(self.pool, suspect))
        if found := diagnose.small_input(self.pool, suspect):
            self.result = self.result._replace(counterexample=found)
            self._print(failure.small_input_lines(found, self.console.width))

    def _add(self, *causes: Cause | None) -> None:
        for cause in filter(None, causes):
            self.result = self.result._replace(causes=(*self.result.causes, cause))
            self._print(failure.cause_lines(cause, self.console.width))

    def _note(self, obstacle: str) -> None:
        self.console.note(tr("no diagnosis: {obstacle}", obstacle=obstacle))

    def _print(self, lines: list[Line]) -> None:
        self.console.print_lines([] if self.is_quiet else lines)
        self.console.progress("    " + tr("looking for the cause; Ctrl-C stops"))


def show_stderr(console: Console, result: Result) -> None:
    for case in result.cases:
        console.print_lines(failure.stderr_lines(case.stderr, console.width))


def show_output(console: Console, result: Result) -> None:
    """For --input: the program's output on stdout, and all the rest on the console."""
    if result.verdict == Verdict.CE:
        console.print_lines(explain_obstacle(result, console.width))
    if result.obstacle:
        return
    (case,) = result.cases
    console.clear_progress()
    if case.case.keep and case.case.keep.exists():
        with case.case.keep.open("rb") as output:
            if sys.stdout.isatty():
                lines = (decode(line).rstrip("\r\n").expandtabs() for line in output)
                Console(sys.stdout).print_lines([Span(line, VERBATIM)] for line in lines)
            else:
                shutil.copyfileobj(output, sys.stdout.buffer)
        sys.stdout.flush()
    console.print_lines([Span(line, "dim")] for line in case.stderr.splitlines())
    is_judged = case.case.verifier is not None or case.verdict != Verdict.AC
    figures = f"{case.cpu_ms} ms, {peak_of([case])} MB"
    line: Line = [verdict_span(case.verdict), figures]
    console.print_lines([line if is_judged else [tr("ran in {figures}", figures=figures)]])
    if case.verdict != Verdict.AC:
        console.print_lines(failure.explain(case._replace(stderr="", output=""), console.width))
    else:
        console.print_lines(labelled(tr("hint: "), case.finding.hint, console.width))
