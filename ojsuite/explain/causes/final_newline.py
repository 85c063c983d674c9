"""A program that counts on a newline at the end of an input that has none."""

from ojsuite.core.case import with_clean_input
from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.explain.causes.suspect import Suspect
from ojsuite.explain.model import Cause
from ojsuite.problem.judging import judge_one

REPEATS = 5


def missing_newline(lane: Lane, suspect: Suspect) -> Cause | None:
    case = suspect.case
    text = with_clean_input(lane, case).input.read_bytes()
    if text.endswith(b"\n") or suspect.problem.is_interactive:
        return None
    (ended := lane.file("ended.in")).write_bytes(text + b"\n")
    program = suspect.build(lane)
    # A program near the time limit, or one that depends on chance, may pass any second run.
    trials = [(ended, True), (None, False)] * REPEATS
    if suspect.failure.verdict == Verdict.TLE:
        case = case._replace(limits=case.limits._replace(seconds=case.limits.seconds / 2))
        trials = [(ended, True)]
    for given, should_pass in trials:
        if (judge_one(lane, program, case, given).verdict == Verdict.AC) != should_pass:
            return None
    message = tr(
        "this input has no newline at its end, and the program passes once one is added; "
        "a line may also end where the input does (EOF)"
    )
    return suspect.cause("final-newline", message)._replace(gist=tr("needs a final newline"))
