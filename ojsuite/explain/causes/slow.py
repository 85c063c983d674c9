"""Where the time went: the program runs again, and its stack is noted every few milliseconds."""

import re
from collections import Counter
from functools import cache

from ojsuite.core.messages import tr
from ojsuite.core.model import Case, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, shorten
from ojsuite.explain.causes import probes
from ojsuite.explain.causes.recursion import too_many_calls
from ojsuite.explain.causes.suspect import Frame, Suspect
from ojsuite.explain.model import Cause
from ojsuite.explain.screen import INPUT_BYTES
from ojsuite.problem.model import Result

# The first is exact, but crashes Python 3.11 if it comes just as a call begins. The second waits
# for the next call or loop, which is near enough in a program that makes so many calls.
ON_SIGNAL = (
    "faulthandler.register(signal.SIGPROF, samples, False)",
    "signal.signal(signal.SIGPROF, lambda *_: faulthandler.dump_traceback(samples, False))",
)
# Notes where each call stands and all that it holds. What cannot be pickled ends the attempt.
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
MOST_SECONDS, FEWEST_SAMPLES, LEAST_SHARE = 2, 10, 0.2
TINY_BYTES, STATE_SECONDS = 200, 0.4
QUICK_SECONDS, QUICKLY_READ_BYTES = 1, 3 << 20

Stack = list[Frame]  # the innermost first


def slowest_line(lane: Lane, suspect: Suspect) -> Cause | None:
    failure, limits = suspect.failure, suspect.case.limits
    is_tiny = failure.input_bytes <= TINY_BYTES and not suspect.problem.is_interactive
    is_busy = failure.verdict == Verdict.TLE and failure.cpu_ms >= 1000 * limits.seconds - 1
    if not is_busy and not (is_tiny and failure.verdict == Verdict.OLE):
        return None
    stacks = _own_stacks(lane, suspect)
    stacks = stacks[len(stacks) // 2 :]  # reading the input may fill the start, and be no fault
    counts = Counter(stack[0] for stack in stacks if stack)
    if counts.total() < FEWEST_SAMPLES:
        return None
    ((place, count),) = counts.most_common(1)
    share = count / len(stacks)
    # A recursion without end overflows the stack, so one that times out is a search.
    recurs = sum(any(stack.count(frame) > 2 for frame in stack) for stack in stacks)
    is_search = recurs > len(stacks) / 2 and failure.input_bytes <= INPUT_BYTES
    if is_search and is_busy and (cause := too_many_calls(lane, suspect)):
        return cause
    if is_tiny and not recurs and _repeats_a_state(lane, suspect):
        message = tr("this loop is endless: it comes back here with nothing changed")
        return suspect.cause("endless", message, [_line_of_loop(stacks)])
    if is_tiny and not recurs:
        message = tr(
            "this line took {share:.0%} of the time, though the input is tiny; "
            "a loop takes far too many steps, or never stops",
            share=share,
        )
    elif share >= LEAST_SHARE:
        message = tr("in a rerun, this line was taking {share:.0%} of the time", share=share)
    else:
        return None
    return suspect.cause("slow", message, [place])


def _sampling_seconds(suspect: Suspect) -> float:
    """A short rerun will do, unless reading or a slow start could fill half of it."""
    passing = [one.cpu_ms for one in suspect.result.cases if one.verdict == Verdict.AC]
    starts_quickly = max(passing, default=0) < 1000 * QUICK_SECONDS / 2
    is_read_quickly = suspect.failure.input_bytes <= QUICKLY_READ_BYTES
    return QUICK_SECONDS if starts_quickly and is_read_quickly else MOST_SECONDS


def _repeats_a_state(lane: Lane, suspect: Suspect) -> bool:
    """A loop that is merely long, such as one over every permutation, never does."""
    if suspect.is_c_or_cpp:
        program = sampled_build(lane, suspect)
        program = program._replace(environment={**program.environment, "OJSUITE_STATES": "1"})
    elif "while" in suspect.text():  # a `for` keeps its count where it cannot be seen
        program = probes.python_with(lane, suspect, PYTHON_STATES)
    else:
        return False
    states = _samples(lane, suspect, program, STATE_SECONDS).split()
    return len(set(states)) < len(states)


def _line_of_loop(stacks: list[Stack]) -> Frame:
    """In the innermost call that never returns, not in a helper that its loop calls."""
    stacks = [stack for stack in stacks if stack]
    while len({stack[-1] for stack in stacks}) == 1 and all(len(stack) > 1 for stack in stacks):
        stacks = [stack[:-1] for stack in stacks]
    return Counter(stack[-1] for stack in stacks).most_common(1)[0][0]


def reach(result: Result) -> Cause | None:
    """How far the subtasks show it to be right, if time is all that it lacks."""
    subtasks = result.score.subtasks if result.score else []
    passed = [subtask for subtask in subtasks if subtask.verdict == Verdict.AC]
    names = {member for subtask in passed for member in subtask.group.members}
    right = [one for one in result.cases if one.case.name in names]
    slow = result.leading_failure
    if not right or not slow or any(one.verdict != Verdict.TLE for one in result.failures):
        return None
    largest = max(right, key=lambda one: one.input_bytes)
    small, large = _first_line(largest.case), _first_line(slow.case)
    if slow.input_bytes <= largest.input_bytes or small == large:
        return None
    message = tr(
        "it is right on {subtasks}, up to an input that begins `{small}`, "
        "and too slow on one that begins `{large}`",
        subtasks=", ".join(subtask.name for subtask in passed),
        small=small,
        large=large,
    )
    return Cause("slow", message, slow.case.name)


def _first_line(case: Case) -> str:
    return shorten(decode(read_bytes(case.input, 200)).partition("\n")[0].strip(), 24)


def _own_stacks(lane: Lane, suspect: Suspect) -> list[Stack]:
    """Each sample's frames in the user's own files."""
    if suspect.is_c_or_cpp:
        stacks = _compiled_stacks(lane, suspect)
    elif suspect.language_key == "python":
        stacks = _python_stacks(lane, suspect)
    else:
        return []
    own_file = cache(suspect.own_file)
    return [[(name, line) for name, line in stack if own_file(name)] for stack in stacks]


def _samples(lane: Lane, suspect: Suspect, program: Program, seconds: float = MOST_SECONDS) -> str:
    limits = suspect.case.limits
    limits = limits._replace(seconds=min(limits.seconds, seconds))
    return probes.samples_of(lane, suspect, program, limits)


def _python_stacks(lane: Lane, suspect: Suspect) -> list[Stack]:
    main = suspect.build(lane).command[-1]
    for on_signal in ON_SIGNAL:
        if said := _samples(lane, suspect, probes.python_with(lane, suspect, on_signal)):
            break
    said = said.replace(main.encode("ascii", "backslashreplace").decode(), main)
    return [
        [(name, int(line)) for name, line in re.findall(r'File "([^<].*)", line (\d+)', sample)]
        for sample in said.split("Stack (")[1:]
    ]


def sampled_build(lane: Lane, suspect: Suspect) -> Program:
    return probes.compiled_with(lane, suspect, "sampler.c")


def _compiled_stacks(lane: Lane, suspect: Suspect) -> list[Stack]:
    program = sampled_build(lane, suspect)
    written = _samples(lane, suspect, program, _sampling_seconds(suspect))
    samples = [line.split() for line in written.splitlines()]
    frames = probes.frames_at(lane, program, (address for sample in samples for address in sample))
    return [
        [frame for address in sample for frame in frames.get(address, [])] for sample in samples
    ]
