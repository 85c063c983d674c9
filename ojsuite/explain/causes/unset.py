"""A variable that is read before it is set: the outcome changes with what such variables hold."""

import shutil

from ojsuite.core.case import with_clean_input
from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one
from ojsuite.runtime.programs.source import CompileError

ZEROS, PATTERN = "-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init=pattern"
SPARE_WORDS = 100_000
HEAP_FILLS = {ZEROS: "255", PATTERN: "1"}  # glibc fills new memory with the complement


def find_unset_variable(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.is_c_or_cpp:
        return None

    def run(program: Program) -> object:
        return _outcome(judge_one(pool.lane, program, suspect.case))

    patterned = build_filled(pool.lane, suspect, PATTERN)
    with_pattern = run(patterned)
    if with_pattern == _outcome(suspect.failure):
        return None
    zeroed = build_filled(pool.lane, suspect, ZEROS)
    with_zeros = judge_one(pool.lane, zeroed, suspect.case)
    if with_pattern == _outcome(with_zeros) or with_zeros.verdict == Verdict.TLE:
        return None
    # The clock or a random number would change the outcome too, but would not repeat.
    for _ in range(3):
        if (run(patterned), run(zeroed)) != (with_pattern, _outcome(with_zeros)):
            return None
    if _agree_with_more_input(pool.lane, suspect, patterned, zeroed):
        message = tr(
            "it reads more than the input holds, so a variable gets no value; "
            "check the order and the number of the things that it reads"
        )
    elif with_zeros.verdict == Verdict.AC:
        message = tr(
            "a variable or an array is read before it is set; unlike a global one, "
            "it does not start at 0, and the case passes if it does"
        )
    else:
        message = tr("a variable or an array is read before it is set; give it a first value")
    return suspect.blame(message)


def _agree_with_more_input(lane: Lane, suspect: Suspect, *programs: Program) -> bool:
    longer = lane.file("longer.in")
    shutil.copyfile(with_clean_input(lane, suspect.case).input, longer)
    with longer.open("ab") as file:
        file.write(b"\n1" * SPARE_WORDS)
    first, second = (judge_one(lane, program, suspect.case, longer) for program in programs)
    return first.verdict in (Verdict.AC, Verdict.WA) and _outcome(first) == _outcome(second)


def build_filled(lane: Lane, suspect: Suspect, flag: str) -> Program:
    try:
        program = suspect.build(lane, flag)
    except CompileError:
        raise JudgeError(tr("finding a variable that is never set needs GCC 12 or newer")) from None
    return program._replace(
        environment={**program.environment, "MALLOC_PERTURB_": HEAP_FILLS[flag]}
    )


def _outcome(result: CaseResult) -> object:
    if result.verdict != Verdict.WA:
        return result.verdict
    return result.finding._replace(hint="", advice=())
