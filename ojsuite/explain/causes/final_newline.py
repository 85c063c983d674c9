"""A program that counts on a newline at the end of an input that has none."""

from pathlib import Path

from ojsuite.core.case import with_clean_input
from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one

REPEATS = 5


def find_missing_newline(pool: Pool, suspect: Suspect) -> Cause | None:
    lane, case = pool.lane, suspect.case
    if suspect.problem.is_interactive or _ends_a_line(case.input):
        return None
    (ended := lane.file("ended.in")).write_bytes(
        with_clean_input(lane, case).input.read_bytes() + b"\n"
    )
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
    return suspect.blame(message, gist=deferred("needs a final newline"))


def _ends_a_line(given: Path) -> bool:
    with given.open("rb") as file:
        file.seek(max(given.stat().st_size - 1, 0))
        return file.read() in (b"\n", b"\r")
