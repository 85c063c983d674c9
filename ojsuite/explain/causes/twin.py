"""A labelled wrong solution that fails the same cases as the user's, with the same outputs."""

import re
from collections.abc import Sequence

from ojsuite.core.messages import tr, translated
from ojsuite.core.model import CaseResult
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.importers.layout import suite_of
from ojsuite.judging.cases import add_digest, digest_output, judge_one
from ojsuite.judging.mistakes import (
    digest_failures,
    give_time,
    has_digests,
    make_key,
    mark_of,
    passes,
    read_digests,
)
from ojsuite.locate.reading import read_submissions
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain, Unsupported

MISTAKE = r'\A\W*Mistake: (.*?)(?:""")?\s*$'


def find_stored_mistake(pool: Pool, suspect: Suspect) -> Cause | None:
    """This runs nothing, so it is quick enough for a whole class."""
    return find_known_mistake(pool, suspect, may_run=False)


def find_known_mistake(pool: Pool, suspect: Suspect, may_run: bool = True) -> Cause | None:
    cases = suspect.result.cases
    if all(map(passes, cases)) or not has_digests(cases):
        return None
    mistakes = {source: read_mistake(source) for source in list_labelled(suspect, "wrong_answer")}
    stored, own = read_digests(suspect.problem.folder), digest_failures(cases)
    digests = {one: stored.get(make_key(one.path, cases)) for one in mistakes if mistakes[one]}
    twins = [source for source in digests if digests[source] == own]
    if unstored := [source for source in digests if digests[source] is None]:
        if not may_run:
            return None
        twins += _find_by_running(pool, suspect, unstored)
    if len(twins) != 1 or _is_constant(pool.lane, cases):
        return None
    message = tr(
        "it fails the same cases, with the same outputs, "
        "as a solution with this mistake: {mistake}",
        mistake=translated(mistakes[twins[0]]),
    )
    return suspect.blame(message, gist=mistakes[twins[0]])


def _find_by_running(pool: Pool, suspect: Suspect, sources: list[Source]) -> list[Source]:
    """Return those of these labelled solutions that are twins."""
    # A short failure tells most twins apart, so only a true one is run on the large tests.
    first, *others = sorted(suspect.result.cases, key=lambda one: (passes(one), one.input_bytes))

    def agrees(lane: Lane, twin: Program, one: CaseResult) -> bool:
        result = judge_one(lane, twin, give_time(one.case))
        return mark_of(add_digest(lane, result)) == mark_of(one)

    def try_on_first(lane: Lane, source: Source) -> tuple[Source, Program] | None:
        try:
            twin = build(lane, source, suspect.problem.limits, Toolchain())
        except (Unsupported, CompileError):
            return None
        return (source, twin) if agrees(lane, twin, first) else None

    def is_twin(twin: Program) -> bool:
        agreed: list[bool] = []
        wanted = (one for one in others if all(agreed))
        list(pool.each(lambda lane, one: agreed.append(agrees(lane, twin, one)), wanted))
        return all(agreed)

    shortlist = list(filter(None, pool.each(try_on_first, sources)))
    return [source for source, twin in shortlist if is_twin(twin)]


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


def _is_constant(lane: Lane, cases: Sequence[CaseResult]) -> bool:
    """One output for every input shows no idea, and so no mistaken one."""
    outputs = (one.output_digest or digest_output(lane, one.case.answer) for one in cases)
    first = next(outputs)
    return all(output == first for output in outputs)
