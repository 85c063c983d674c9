"""A labelled wrong solution that fails the same cases as the user's, with the same outputs."""

import re
from hashlib import file_digest

from ojsuite.core.compare.lines import write_trimmed
from ojsuite.core.messages import tr, translated
from ojsuite.core.model import Advice, Case, CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.importers.layout import suite_of
from ojsuite.judging.cases import judge_one
from ojsuite.locate.reading import read_submissions
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain, Unsupported

MISTAKE = r'\A\W*Mistake: (.*?)(?:""")?\s*$'
PASS = b""
SLOWER = 10  # a twin may be in Python


def find_known_mistake(pool: Pool, suspect: Suspect) -> Cause | None:
    failures = [one for one in suspect.result.failures if not _passes(one)]
    if not failures or any(one.verdict not in (Verdict.WA, Verdict.PE) for one in failures):
        return None
    mistakes = {source: read_mistake(source) for source in list_labelled(suspect, "wrong_answer")}
    if not mistakes or suspect.problem.is_interactive:
        return None
    own, marks = suspect.build(pool.lane), dict[str, bytes]()

    def agrees(lane: Lane, twin: Program, one: CaseResult) -> bool:
        if one.case.name not in marks:
            marks[one.case.name] = (
                PASS if _passes(one) else _take_mark(lane, suspect, own, one.case)
            )
        return _take_mark(lane, suspect, twin, one.case) == marks[one.case.name]

    # A short failure tells most twins apart, so only a true one is run on the large tests.
    first = min(failures, key=lambda one: one.input_bytes)
    cases = sorted(suspect.result.cases, key=lambda one: one.input_bytes)

    def try_on_first(lane: Lane, source: Source) -> tuple[Source, Program] | None:
        try:
            twin = build(lane, source, suspect.problem.limits, Toolchain())
        except (Unsupported, CompileError):
            return None
        return (source, twin) if agrees(lane, twin, first) else None

    def is_twin(twin: Program) -> bool:
        agreed: list[bool] = []
        wanted = (one for one in cases if all(agreed))
        list(pool.each(lambda lane, one: agreed.append(agrees(lane, twin, one)), wanted))
        return all(agreed)

    shortlist = list(filter(None, pool.each(try_on_first, filter(mistakes.get, mistakes))))
    found = [mistakes[source] for source, twin in shortlist if is_twin(twin)]
    if len(found) != 1 or _is_constant(pool.lane, suspect, own, cases):
        return None
    message = tr(
        "it fails the same cases, with the same outputs, "
        "as a solution with this mistake: {mistake}",
        mistake=translated(found[0]),
    )
    return suspect.blame(message)


def list_labelled(suspect: Suspect, label: str) -> list[Source]:
    """Only a suite's labelled solutions begin with their mistake."""
    folder = suspect.problem.folder
    submissions = read_submissions(folder, solutions=()) if suite_of(folder) else []
    return [one.source for one in submissions if one.label == label]


def read_mistake(source: Source) -> str:
    """Return the sentence with which a labelled solution begins, if it has one."""
    text = decode(read_bytes(source.path, 1000)) if source.path.is_file() else ""
    found = re.match(MISTAKE, text, re.MULTILINE)
    return found[1] if found else ""


def _passes(result: CaseResult) -> bool:
    return result.verdict == Verdict.AC or Advice("compare", "lines") in result.finding.advice


def _is_constant(lane: Lane, suspect: Suspect, own: Program, cases: list[CaseResult]) -> bool:
    """One output for every input shows no idea, and so no mistaken one."""
    outputs = (_run_and_digest(lane, suspect, own, one.case)[1] for one in cases)
    first = next(outputs)
    return all(output == first for output in outputs)


def _take_mark(lane: Lane, suspect: Suspect, program: Program, case: Case) -> bytes:
    result, digest = _run_and_digest(lane, suspect, program, case)
    return PASS if _passes(result) else result.verdict.encode() + digest


def _run_and_digest(
    lane: Lane, suspect: Suspect, program: Program, case: Case
) -> tuple[CaseResult, bytes]:
    """Blanks at the ends of lines do not count in the output's digest."""
    limits, kept = case.limits._replace(seconds=SLOWER * case.limits.seconds), lane.file("kept")
    kept.touch()
    result = judge_one(lane, program, case._replace(limits=limits, keep=kept))
    with kept.open("rb") as output, lane.file("trimmed").open("w+b") as trimmed:
        write_trimmed(output, trimmed)
        trimmed.seek(0)
        return result, file_digest(trimmed, "sha256").digest()
