"""Judge one case: run the solution, and let the case's verifier decide on what it did."""

import os
import re
import shutil
from pathlib import Path

from ojsuite.folders import settings_file
from ojsuite.judge.compare import identical
from ojsuite.judge.compare.explain import compare
from ojsuite.judge.interaction import interact
from ojsuite.judge.protocols import Checkers
from ojsuite.judge.verdict import decide
from ojsuite.model import Case, CaseResult, Checker, Finding, Problem, Verdict
from ojsuite.process.lane import Lane
from ojsuite.process.launch import NO_INPUT, Outcome
from ojsuite.process.native import native
from ojsuite.programs.program import Program
from ojsuite.saved import clean
from ojsuite.text import both_ends, decode, tr

HINTED_BYTES = 1 << 20  # a longer output is beyond the help of a hint
STDERR_END, OUTPUT_END = 8192, 1024


class Referee:
    """Judges the cases of one problem, having built the checkers that they need."""

    def __init__(self, lane: Lane, problem: Problem) -> None:
        self.problem = problem
        verifiers = {problem.hinter, *(case.verifier for case in problem.cases)}
        self.checkers = Checkers(lane, [v for v in verifiers if isinstance(v, Checker)])

    def judge(
        self, lane: Lane, solution: Program, case: Case, given: Path | None = None
    ) -> CaseResult:
        """`given` is what the solution reads, if not the case's input in its clean form."""
        tidy = case._replace(input=clean(case.input, lambda: lane.file("clean.in")))
        if isinstance(case.verifier, Checker) and case.verifier.interactive:
            tidy = _with_clean_answer(lane, tidy)
            run, finding, lines = interact(lane, self.checkers, solution, tidy, case.verifier)
            return _result(case, finding, run)._replace(conversation=lines)

        run, output = self.run(lane, solution, tidy._replace(input=given or tidy.input))
        has_started = solution.reserved_kb <= case.limits.memory_kb
        is_unread = has_started and lane.is_unread(self.problem.input_file)
        if case.keep and output.is_file():
            shutil.copyfile(output, case.keep)
        advice = "" if self.problem.output_file else file_hint(lane.written, output)
        finding = decide(
            solution,
            run,
            lambda: self._check(lane, case if case.lacks_answer else tidy, run, output),
        )
        if advice and (finding.verdict != Verdict.AC or case.verifier is None):
            finding = finding._replace(hint=advice)
        shown = _end_of(output) if run.failure or case.lacks_answer else ""
        return _result(case, finding, run)._replace(output=shown, is_file_unread=is_unread)

    def run(self, lane: Lane, solution: Program, case: Case) -> tuple[Outcome, Path]:
        """How the run ended, and its output, which may not exist if it was to be a file."""
        problem, files = self.problem, case.given_files
        stdin = NO_INPUT if problem.input_file else case.input
        output = lane.file("output")
        if problem.input_file:
            files.append((case.input, problem.input_file))
        run = lane.run(solution.launch(case.limits, case.arguments, stdin, output, files))
        if problem.output_file:
            output = lane.file("output")
            if os.path.isfile(made := lane.scratch / problem.output_file):
                native.settle_output(made.rename(output))
        return run, output

    def _check(self, lane: Lane, case: Case, run: Outcome, output: Path) -> Finding:
        verifier = case.verifier
        if case.lacks_answer:
            return _unanswered(case)
        if not output.is_file():
            return self._missing_file(lane, run)
        if verifier is None:
            return Finding(Verdict.AC)
        if isinstance(verifier, Checker):
            return self.checkers.check(lane, verifier, _with_clean_answer(lane, case), output)
        if identical(case.answer, output):  # to the answer as it was saved, accidents and all
            return Finding(Verdict.AC)
        case = _with_clean_answer(lane, case)
        finding = compare(case.answer, output, verifier)
        if finding.blanks and self.problem.tells_of_blanks:
            said = tr("{difference}; the site accepts that", difference=finding.blanks)
            return finding._replace(hint=said)
        hinter = self.problem.hinter
        on_site = self.problem.site.compare.lower()
        if finding.forgiven_by and on_site in (finding.forgiven_by, "tokens"):
            advice = tr(
                "to judge as the site does, add --compare site; "
                'for good, write compare = "site" in {file}',
                file=settings_file(),
            )
            remarks = *finding.remarks, tr("the site would accept this output")
            return finding._replace(remarks=remarks, hint=advice)
        if hinter and finding.verdict == Verdict.WA and 0 < output.stat().st_size <= HINTED_BYTES:
            hint = self.checkers.check(lane, hinter, case, output)
            return finding if hint.verdict == Verdict.AC else finding._replace(hint=hint.message)
        return finding

    def _missing_file(self, lane: Lane, run: Outcome) -> Finding:
        if not self.problem.output_file:
            return Finding(Verdict.WA, tr("the program removed the file that held its stdout"))
        name = self.problem.output_file
        if lane.written:
            return Finding(
                Verdict.WA,
                tr(
                    "the program wrote no {name}, but it wrote {others}",
                    name=name,
                    others=", ".join(lane.written[:3]),
                ),
            )
        if run.output_bytes:
            return Finding(
                Verdict.WA, tr("the program wrote no {name}, but it wrote to stdout", name=name)
            )
        return Finding(Verdict.WA, tr("the program wrote no {name}", name=name))


def _unanswered(case: Case) -> Finding:
    hint = tr(
        "to have it judged, save the right output beside the input, as {name}",
        name=_answer_name(case.input),
    )
    return Finding(Verdict.JE, tr("it has no answer file, so its output is only shown"), hint=hint)


def _answer_name(given: Path) -> str:
    return re.sub(r"(?i)(?<![a-z])in(?!.*\.in\b)(?:p\b|(?=put|[^a-z]|$))", "out", given.name)


def _with_clean_answer(lane: Lane, case: Case) -> Case:
    return case._replace(answer=clean(case.answer, lambda: lane.file("clean.ans")))


def _result(case: Case, finding: Finding, run: Outcome) -> CaseResult:
    cpu_ms = round(run.cpu_seconds * 1000)
    wall_ms = round(run.wall_seconds * 1000)
    stderr = both_ends(decode(run.stderr), STDERR_END)
    result = CaseResult(case, finding, cpu_ms, wall_ms, run.memory_kb, run.code, stderr)
    size = os.path.getsize(case.input)
    return result._replace(input_bytes=size, is_memory_a_bound=run.is_memory_a_bound)


def _end_of(output: Path) -> str:
    if not output.is_file():
        return ""
    with output.open("rb") as file:
        start = file.seek(max(output.stat().st_size - OUTPUT_END, 0))
        return ("⋯" if start else "") + decode(file.read())


def file_hint(written: list[str], output: Path) -> str:
    if not written or not output.is_file() or output.stat().st_size:
        return ""
    name = max(written, key=lambda name: name.endswith(".out"))
    if name.endswith(".out"):
        return tr(
            "it wrote {name} instead; if the problem uses files, add --file-io {stem}",
            name=name,
            stem=name[:-4],
        )
    return tr("it wrote {name} instead; see --file-io, or output_file in problem.toml", name=name)
