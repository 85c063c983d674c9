"""Judge one case: run the program, and let the case's verifier decide on what it printed."""

import os
import re
import shutil
from pathlib import Path

from ojsuite.core.compare import identical
from ojsuite.core.compare.explain import compare
from ojsuite.core.messages import tr
from ojsuite.core.model import Case, CaseResult, Comparison, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import NO_INPUT, Outcome, Program
from ojsuite.core.saved import clean, clean_input
from ojsuite.core.text import both_ends, decode
from ojsuite.core.verdict import decide

STDERR_END, OUTPUT_END = 8192, 1024


def judge_case(lane: Lane, program: Program, case: Case, given: Path | None = None) -> CaseResult:
    """`given` is what the program reads, if not the case's input in its clean form."""
    tidy = with_clean_input(lane, case)
    run = run_case(lane, program, tidy._replace(input=given or tidy.input))
    has_started = program.reserved_kb <= case.limits.memory_kb
    is_unread = has_started and lane.is_unread(case.input_file)
    written = tuple(lane.written)  # a checker may run in this lane next
    if case.keep and lane.output.is_file():
        shutil.copyfile(lane.output, case.keep)
    finding = decide(program, run, lambda: _check(lane, case if case.lacks_answer else tidy, run))
    shown = _end_of(lane.output) if run.failure or case.lacks_answer else ""
    result = result_of(case, finding, run)
    return result._replace(output=shown, written=written, is_file_unread=is_unread)


def run_case(lane: Lane, program: Program, case: Case) -> Outcome:
    """Its output is then at `lane.output`, unless that was to be a file which it did not write."""
    stdin = NO_INPUT if case.input_file else case.input
    files = case.given_files + ([(case.input, case.input_file)] if case.input_file else [])
    launch = program.launch(case.limits, case.arguments, stdin, lane.file("output"), files)
    run = lane.run(launch._replace(output_file=case.output_file))
    if case.output_file:
        lane.output.unlink(missing_ok=True)
        if os.path.isfile(made := lane.scratch / case.output_file):
            made.rename(lane.output)
    return run


def _check(lane: Lane, case: Case, run: Outcome) -> Finding:
    if case.lacks_answer:
        return _unanswered(case)
    if not lane.output.is_file():
        return Finding(Verdict.WA, _why_no_output(case.output_file, lane.written, run))
    if case.verifier is None:
        return Finding(Verdict.AC)
    if not isinstance(case.verifier, Comparison):
        return case.verifier.check(lane, with_clean_answer(lane, case), lane.output)
    if identical(case.answer, lane.output):  # to the answer as it was saved, accidents and all
        return Finding(Verdict.AC)
    return compare(with_clean_answer(lane, case).answer, lane.output, case.verifier)


def _why_no_output(name: str, written: list[str], run: Outcome) -> str:
    if not name:
        return tr("the program removed the file that held its stdout")
    if written:
        others = ", ".join(written[:3])
        return tr("the program wrote no {name}, but it wrote {others}", name=name, others=others)
    if run.output_bytes:
        return tr("the program wrote no {name}, but it wrote to stdout", name=name)
    return tr("the program wrote no {name}", name=name)


def _unanswered(case: Case) -> Finding:
    name = re.sub(r"(?i)(?<![a-z])in(?!.*\.in\b)(?:p\b|(?=put|[^a-z]|$))", "out", case.input.name)
    hint = tr("to have it judged, save the right output beside the input, as {name}", name=name)
    return Finding(Verdict.JE, tr("it has no answer file, so its output is only shown"), hint=hint)


def with_clean_input(lane: Lane, case: Case) -> Case:
    return case._replace(input=clean_input(case.input, lambda: lane.file("clean.in")))


def with_clean_answer(lane: Lane, case: Case) -> Case:
    return case._replace(answer=clean(case.answer, lambda: lane.file("clean.ans")))


def result_of(case: Case, finding: Finding, run: Outcome) -> CaseResult:
    return CaseResult(
        case,
        finding,
        cpu_ms=round(run.cpu_seconds * 1000),
        wall_ms=round(run.wall_seconds * 1000),
        memory_kb=run.memory_kb,
        is_memory_a_bound=run.is_memory_a_bound,
        exit_code=run.code,
        stderr=both_ends(decode(run.stderr), STDERR_END),
        input_bytes=os.path.getsize(case.input),
    )


def _end_of(output: Path) -> str:
    if not output.is_file():
        return ""
    with output.open("rb") as file:
        start = file.seek(max(output.stat().st_size - OUTPUT_END, 0))
        return ("⋯" if start else "") + decode(file.read())
