"""Where the time went: the program runs again, and its stack is noted every few milliseconds."""

import re
from functools import cache, partial

from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.explain.causes import probes
from ojsuite.explain.suspect import Frame, Suspect

# The first is exact, but crashes Python 3.11 if it comes just as a call begins. The second waits
# for the next call or loop, which is near enough in a program that makes so many calls.
ON_SIGNAL = (
    "faulthandler.register(signal.SIGPROF, samples, False)",
    "signal.signal(signal.SIGPROF, lambda *_: faulthandler.dump_traceback(samples, False))",
)
MOST_SECONDS, QUICK_SECONDS, FEWEST_SAMPLES = 2, 1, 10
TINY_BYTES = 200
QUICKLY_READ_BYTES = {"c": 3 << 20, "cpp": 3 << 20, "python": 100 << 10}

Stack = list[Frame]  # It has only the user's own lines, the innermost first.


def sample_stacks(lane: Lane, suspect: Suspect) -> list[Stack]:
    """Return the samples of a program that keeps a core busy, if enough are in its own code."""
    failure, limits = suspect.failure, suspect.case.limits
    is_busy = failure.verdict == Verdict.TLE and failure.cpu_ms >= 1000 * limits.seconds - 1
    if not is_busy and not (has_tiny_input(suspect) and failure.verdict == Verdict.OLE):
        return []
    stacks = lane.shared.once(("stacks", suspect), partial(_sample, lane, suspect))
    stacks = stacks[len(stacks) // 2 :]  # Reading the input may fill the start, and is no fault.
    return stacks if len([stack for stack in stacks if stack]) >= FEWEST_SAMPLES else []


def has_tiny_input(suspect: Suspect) -> bool:
    return suspect.failure.input_bytes <= TINY_BYTES and not suspect.problem.is_interactive


def is_recursive(stack: Stack) -> bool:
    return any(stack.count(frame) > 2 for frame in stack)


def build_with_sampler(lane: Lane, suspect: Suspect) -> Program:
    return probes.build_with(lane, suspect, "sampler.c")


def run_for(lane: Lane, suspect: Suspect, program: Program, seconds: float) -> str:
    """Return what the probe in the program writes in so many seconds."""
    limits = suspect.case.limits
    limits = limits._replace(seconds=min(limits.seconds, seconds))
    return probes.run_probe(lane, suspect, program, limits)


def _sample(lane: Lane, suspect: Suspect) -> list[Stack]:
    if suspect.is_c_or_cpp:
        stacks = _sample_compiled(lane, suspect)
    elif suspect.language_key == "python":
        stacks = _sample_python(lane, suspect)
    else:
        return []
    find_own_file = cache(suspect.find_own_file)
    return [[(name, line) for name, line in stack if find_own_file(name)] for stack in stacks]


def _sample_python(lane: Lane, suspect: Suspect) -> list[Stack]:
    main = suspect.build(lane).command[-1]
    for on_signal in ON_SIGNAL:
        program = probes.wrap_python(lane, suspect, on_signal)
        if said := run_for(lane, suspect, program, _choose_seconds(suspect)):
            break
    said = said.replace(main.encode("ascii", "backslashreplace").decode(), main)
    return [
        [(name, int(line)) for name, line in re.findall(r'File "([^<].*)", line (\d+)', sample)]
        for sample in said.split("Stack (")[1:]
    ]


def _sample_compiled(lane: Lane, suspect: Suspect) -> list[Stack]:
    program = build_with_sampler(lane, suspect)
    written = run_for(lane, suspect, program, _choose_seconds(suspect))
    samples = [line.split() for line in written.splitlines()]
    addresses = (address for sample in samples for address in sample)
    frames = probes.find_frames(lane, program, addresses)
    return [
        [frame for address in sample for frame in frames.get(address, [])] for sample in samples
    ]


def _choose_seconds(suspect: Suspect) -> float:
    """A short rerun will do, unless reading or a slow start could fill half of it."""
    passing = [one.cpu_ms for one in suspect.result.cases if one.verdict == Verdict.AC]
    starts_quickly = max(passing, default=0) < 1000 * QUICK_SECONDS / 2
    is_read_quickly = suspect.failure.input_bytes <= QUICKLY_READ_BYTES[suspect.language_key]
    return QUICK_SECONDS if starts_quickly and is_read_quickly else MOST_SECONDS
