"""A recursion that runs out of time on a small input: its calls are counted."""

from ojsuite.core.messages import tr, translated
from ojsuite.core.process.lane import Lane
from ojsuite.explain.causes import probes
from ojsuite.explain.causes.suspect import Frame, Suspect
from ojsuite.explain.causes.twin import mistake_of
from ojsuite.explain.model import Cause
from ojsuite.runtime.programs.source import Unsupported

COUNTING = "-finstrument-functions", "-finstrument-functions-exclude-file-list=/include/"
PYTHON_COUNTER = """
import collections, time
inner, outer = collections.Counter(), collections.Counter()
def count(frame, *_):
    (inner if frame.f_code is frame.f_back.f_code else outer)[frame.f_code] += 1
def report(*_):
    if time.process_time() > 0.5:
        sys.settrace(None)
        for code, calls in list(inner.items()):
            print(code.co_filename, code.co_firstlineno, calls, outer[code], file=samples)
        samples.flush()
        os._exit(0)
signal.signal(signal.SIGPROF, report)
sys.settrace(count)
"""
# With fewer calls in the half second, it may be the work inside each that is slow.
FEWEST_CALLS = {"python": 50_000, "c": 1_000_000, "cpp": 1_000_000}
FEWEST_PER_START = 1000  # or else the fault lies with the loop that keeps starting it


def too_many_calls(lane: Lane, suspect: Suspect) -> Cause | None:
    if not (found := _busiest(lane, suspect)):
        return None
    message = tr(
        "this function called itself {calls:,} times in half a second, though the input is small; "
        "it tries too many ways, or works the same thing out again and again",
        calls=found[0],
    )
    cause = suspect.cause("recursion", message, [found[1]])
    return cause if cause.line else None


def slow_twin(lane: Lane, suspect: Suspect) -> Cause | None:
    """Any slow method times out where a labelled one does, so that alone would prove nothing."""
    mistakes = []
    for one in suspect.problem.submissions():
        if one.label == "time_limit_exceeded" and (mistake := mistake_of(one.source)):
            result = suspect.result._replace(solution=one.source.path, program=None)
            try:
                if _busiest(lane, Suspect(result, suspect.failure, suspect.toolchain)):
                    mistakes.append(mistake)
            except Unsupported:
                continue
    if len(mistakes) != 1:
        return None
    message = tr(
        "on this case, a solution with this mistake makes too many calls as well: {mistake}",
        mistake=translated(mistakes[0]),
    )
    return suspect.cause("known-mistake", message)


def _busiest(lane: Lane, suspect: Suspect) -> tuple[int, Frame] | None:
    """The calls that a function makes of itself, if they are very many, and its first line."""
    limits, tallies = suspect.case.limits._replace(seconds=2), list[tuple[int, int, Frame]]()
    if suspect.is_c_or_cpp:
        program = probes.compiled_with(lane, suspect, "counter.c", *COUNTING)
        lines = probes.samples_of(lane, suspect, program, limits).splitlines()
        frames = probes.frames_at(lane, program, (line.split()[0] for line in lines))
        for address, inner, outer in map(str.split, lines):
            tallies += [(int(inner), int(outer), frame) for frame in frames[address][-1:]]
    elif suspect.language_key == "python":
        program = probes.python_with(lane, suspect, PYTHON_COUNTER)
        for line in probes.samples_of(lane, suspect, program, limits).splitlines():
            name, first, inner, outer = line.rsplit(" ", 3)
            tallies.append((int(inner), int(outer), (name, int(first))))
    if not tallies:
        return None
    calls, starts, frame = max(tallies)
    is_many = calls >= max(FEWEST_CALLS[suspect.language_key], FEWEST_PER_START * starts)
    return (calls, frame) if is_many else None
