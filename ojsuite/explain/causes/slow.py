"""A program that takes too long: its slowest line, a loop without end, and how far it gets."""

from collections import Counter

from ojsuite.core.messages import tr
from ojsuite.core.model import Case, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, shorten
from ojsuite.explain.causes import probes
from ojsuite.explain.causes.samples import (
    Stack,
    build_with_sampler,
    has_tiny_input,
    is_recursive,
    run_for,
    sample_stacks,
)
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Frame, Suspect

# This notes where each call stands and all that it holds. What cannot be pickled ends the attempt.
PYTHON_STATES = """
import io, pickle, types
CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type, io.IOBase)
def note_state(_, frame):
    state = []
    while frame.f_code.co_filename == sys.argv[0]:
        names = {**frame.f_globals, **frame.f_locals}
        held = [v for k, v in names.items() if k[:2] != "__" and not isinstance(v, CODE)]
        state += frame.f_lasti, held
        frame = frame.f_back
    if state and frame.f_globals is vars(runpy):  # no library's call is under way
        print(hash(pickle.dumps(state)), file=samples, flush=True)
    signal.setitimer(signal.ITIMER_PROF, 0.004)
signal.signal(signal.SIGPROF, note_state)
"""
LEAST_SHARE, STATE_SECONDS = 0.2, 0.4


def find_endless_loop(pool: Pool, suspect: Suspect) -> Cause | None:
    stacks = sample_stacks(pool.lane, suspect)
    if not _loops_on_tiny_input(suspect, stacks) or not _repeats_a_state(pool.lane, suspect):
        return None
    message = tr("this loop is endless: it comes back here with nothing changed")
    return suspect.blame(message, [_find_line_of_loop(stacks)])


def find_slowest_line(pool: Pool, suspect: Suspect) -> Cause | None:
    if not (stacks := sample_stacks(pool.lane, suspect)):
        return None
    ((place, count),) = Counter(stack[0] for stack in stacks if stack).most_common(1)
    share = count / len(stacks)
    if _loops_on_tiny_input(suspect, stacks):
        message = tr(
            "this line took {share:.0%} of the time, though the input is tiny; "
            "a loop takes far too many steps, or never stops",
            share=share,
        )
    elif share >= LEAST_SHARE:
        message = tr("in a rerun, this line was taking {share:.0%} of the time", share=share)
    else:
        return None
    return suspect.blame(message, [place])


def _loops_on_tiny_input(suspect: Suspect, stacks: list[Stack]) -> bool:
    """Is it a loop, and not a recursion, on an input that should take no time at all?"""
    return bool(stacks) and has_tiny_input(suspect) and not any(map(is_recursive, stacks))


def _repeats_a_state(lane: Lane, suspect: Suspect) -> bool:
    """A loop that is merely long, such as one over every permutation, never does."""
    if suspect.is_c_or_cpp:
        program = build_with_sampler(lane, suspect)
        program = program._replace(environment={**program.environment, "OJSUITE_STATES": "1"})
    elif "while" in suspect.text:  # a `for` keeps its count where it cannot be seen
        program = probes.wrap_python(lane, suspect, PYTHON_STATES)
    else:
        return False
    states = run_for(lane, suspect, program, STATE_SECONDS).split()
    return len(set(states)) < len(states)


def _find_line_of_loop(stacks: list[Stack]) -> Frame:
    """It is in the innermost call that never returns, and not in a helper that the loop calls."""
    stacks = [stack for stack in stacks if stack]
    while len({stack[-1] for stack in stacks}) == 1 and all(len(stack) > 1 for stack in stacks):
        stacks = [stack[:-1] for stack in stacks]
    return Counter(stack[-1] for stack in stacks).most_common(1)[0][0]


def find_reach(pool: Pool, suspect: Suspect) -> Cause | None:
    """Say how far the subtasks show it to be right, if time is all that it lacks."""
    result, slow = suspect.result, suspect.failure
    subtasks = result.score.subtasks if result.score else []
    passed = [subtask for subtask in subtasks if subtask.verdict == Verdict.AC]
    names = {member for subtask in passed for member in subtask.group.members}
    right = [one for one in result.cases if one.case.name in names]
    if not right or any(one.verdict != Verdict.TLE for one in result.failures):
        return None
    largest = max(right, key=lambda one: one.input_bytes)
    small, large = _read_first_line(largest.case), _read_first_line(slow.case)
    if slow.input_bytes <= largest.input_bytes or small == large:
        return None
    message = tr(
        "it is right on {subtasks}, up to an input that begins `{small}`, "
        "and too slow on one that begins `{large}`",
        subtasks=", ".join(subtask.name for subtask in passed),
        small=small,
        large=large,
    )
    return suspect.blame(message)


def _read_first_line(case: Case) -> str:
    return shorten(decode(read_bytes(case.input, 200)).partition("\n")[0].strip(), 24)
