"""Why each mark of a contest's entry was lost, and what its slips cost apart from its ideas.

A slip may hide a wrong idea. So where we know how to fix one, a copy is fixed and judged, and the
slip cost what that copy gains. Any other slip cost at most the tests on which it was seen.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ojsuite.core.messages import deferred
from ojsuite.core.model import CaseResult, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import read_bytes
from ojsuite.course.sitting import Loss, Marks, Test
from ojsuite.explain.model import KNOWN_MISTAKE, OF_THE_METHOD, Cause, Cost
from ojsuite.judging.result import FAULTS, Grading
from ojsuite.judging.scores import score
from ojsuite.judging.traces import OVERFLOW
from ojsuite.service.pipeline import Assignment, explain, find_cause, grade
from ojsuite.service.session import Session

FREOPEN = rb"freopen\s*\([^;]*?,\s*(stdin|stdout)\s*\)"
STRING_OR_INT = rb'("(?:\\.|[^"\\\n])*")|\b(?:long|short)\s+int\b|\b(int)\b(?!\s+main\b|\s*\()'
# With these, max(0, x) still compiles once x is a long long.
MIXED_EXTREMES = b"""
long long max(int a, long long b) { return a > b ? a : b; }
long long max(long long a, int b) { return a > b ? a : b; }
long long min(int a, long long b) { return a < b ? a : b; }
long long min(long long a, int b) { return a < b ? a : b; }
"""
Fixed = tuple[str, Grading]  # It has the slip's name, and how the fixed copy was judged.


class Fault(NamedTuple):
    words: str
    is_slip: bool
    cause: Cause


def account_for_marks(session: Session, grading: Grading) -> Marks:
    result = grading.result
    assert result.score
    marks = Marks(float(result.score.points), result.score.group.points)
    clues = explain(session, grading) if result.exit_code else []
    causes = [clue for clue in clues if isinstance(clue, Cause)]
    if result.obstacle:
        why = "\n".join([*(cause.message for cause in causes), result.obstacle.message])
        loss = Loss(FAULTS[result.verdict], marks.most - marks.points, is_slip=True)
        return marks._replace(losses=[loss], obstacle=why)
    # The long searches are made for every test only if they have found a slip on one.
    has_slip = any(cause.kind not in OF_THE_METHOD for cause in causes)
    faults = _find_faults(session, grading, Cost.RERUNS if has_slip else Cost.ONE_BUILD)
    losses, cures = _count_losses(session, grading, faults)
    lost = dict(zip(faults, _count_gains(grading, [[name] for name in faults]), strict=True))
    tests = []
    for one in result.cases:
        test = Test(name := one.case.name, one.verdict, one.cpu_ms)
        if fault := faults.get(name):
            words = fault.words if fault.is_slip else cures.get(name, fault.words)
            cause = fault.cause
            test = test._replace(lost=lost[name], fault=words, cause=cause.message, line=cause.line)
        tests.append(test)
    return marks._replace(losses=losses, tests=tests)


def _find_faults(session: Session, grading: Grading, budget: Cost) -> dict[str, Fault]:
    """Return that of each test which failed, by its name."""

    def find(lane: Lane, failure: CaseResult) -> tuple[str, Fault]:
        alone = session.branch(session.pool.only(lane), session.emit)
        cause = find_cause(alone, grading, failure, budget) or Cause(failure.finding.summary)
        # A test is only skipped after time-outs.
        words = FAULTS.get(failure.verdict, FAULTS[Verdict.TLE])
        is_slip = failure.verdict == Verdict.PE or cause.kind not in ("", *OF_THE_METHOD)
        gist = "" if cause.kind == KNOWN_MISTAKE else cause.gist
        return failure.case.name, Fault(gist or words, is_slip, cause)

    failures = [one for one in grading.result.cases if one.verdict != Verdict.AC]
    return dict(session.pool.each(find, failures))


def _count_losses(
    session: Session, grading: Grading, faults: dict[str, Fault]
) -> tuple[list[Loss], dict[str, str]]:
    """Return the losses, and for each test that a fix made pass, the slip that was fixed."""
    losses, cures = [], dict[str, str]()
    for fix in (_fix_files, _fix_overflow):
        if not (found := fix(session, grading, list(faults.values()))):
            continue
        words, fixed = found
        if fixed.result.obstacle or any(f.case.name not in faults for f in fixed.result.failures):
            continue  # Our fix has broken it.
        gain = _points_of(fixed) - _points_of(grading)
        left = _find_faults(session, fixed, Cost.ONE_BUILD)
        if gain > 0:
            losses.append(Loss(words, gain, is_slip=True, is_measured=True))
        # A fix that gains nothing still stands if the slips are gone, as it shows what they hid.
        if gain > 0 or _name_slips(left).isdisjoint(_name_slips(faults)):
            cures |= dict.fromkeys(faults.keys() - left.keys(), words)
            grading, faults = fixed, left
    groups: dict[tuple[str, bool], list[str]] = {}
    for name, fault in sorted(faults.items(), key=lambda item: not item[1].is_slip):
        groups.setdefault((fault.words, fault.is_slip), []).append(name)
    for (words, is_slip), gain in zip(groups, _count_gains(grading, groups.values()), strict=True):
        if gain:
            losses.append(Loss(words, gain, is_slip))
    return losses, cures


def _name_slips(faults: dict[str, Fault]) -> set[str]:
    return {fault.words for fault in faults.values() if fault.is_slip}


def _points_of(grading: Grading) -> float:
    return float(grading.result.score.points) if grading.result.score else 0


def _count_gains(grading: Grading, groups: Iterable[list[str]]) -> list[float]:
    """Return what each group of tests would add, if it passed as well as the groups before it."""
    assert grading.problem.scoring
    cases = {one.case.name: one for one in grading.result.cases}
    gains, before = [], _points_of(grading)
    for names in groups:
        cases |= {name: CaseResult(cases[name].case, Finding(Verdict.AC)) for name in names}
        after = float(score(grading.problem.scoring, cases.values()).points)
        gains.append(after - before)
        before = after
    return gains


def _fix_files(session: Session, grading: Grading, faults: list[Fault]) -> Fixed | None:
    """With no freopen, and on the standard streams, it runs as it would with the right files."""
    if not any(fault.cause.kind == "wrong-file" for fault in faults):
        return None
    problem = grading.problem.with_each_case(lambda c: c._replace(input_file="", output_file=""))
    source = re.sub(FREOPEN, rb"\1", read_bytes(grading.result.solution))
    words = deferred("a missing or wrong freopen")
    if grading.result.solution.suffix == ".py":
        words = deferred("not opening the files")
    return words, _judge_copy(session, grading._replace(problem=problem), source)


def _fix_overflow(session: Session, grading: Grading, faults: list[Fault]) -> Fixed | None:
    """Any wrong answer is worth the try, as no check sees a number that is cut to fit an int."""

    def widen(found: re.Match[bytes]) -> bytes:
        if found[1]:
            return re.sub(rb"(%\d*)d", rb"\1lld", found[1])
        return b"long long" if found[2] else found[0]

    is_suspected = any(fault.words in (OVERFLOW, FAULTS[Verdict.WA]) for fault in faults)
    if not is_suspected or grading.result.solution.suffix != ".cpp":
        return None
    source = re.sub(STRING_OR_INT, widen, read_bytes(grading.result.solution))
    if re.search(rb"\b(max|min)\s*\(", source):
        source = MIXED_EXTREMES + source
    return deferred("a missing long long"), _judge_copy(session, grading, source)


def _judge_copy(session: Session, grading: Grading, source: bytes) -> Grading:
    (copy := session.pool.lane.new_folder() / grading.result.solution.name).write_bytes(source)
    return grade(session, Assignment(grading.problem, copy))
