"""A recursion that runs out of time on a small input: its calls are counted."""

from ojsuite.core.messages import tr, translated
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes import probes
from ojsuite.explain.causes.samples import is_recursive, sample_stacks
from ojsuite.explain.causes.twin import list_labelled, read_mistake
from ojsuite.explain.model import Cause
from ojsuite.explain.screen import INPUT_BYTES
from ojsuite.explain.suspect import Frame, Suspect
from ojsuite.judging.result import Grading
from ojsuite.runtime.programs.source import Source, Unsupported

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


def find_too_many_calls(pool: Pool, suspect: Suspect) -> Cause | None:
    # A recursion without end overflows the stack, so one that times out is a search.
    stacks = sample_stacks(pool.lane, suspect)
    is_recursion = len(list(filter(is_recursive, stacks))) > len(stacks) / 2
    if not is_recursion or suspect.failure.input_bytes > INPUT_BYTES:
        return None
    pool.beside(lambda lane: _find_recursive_mistakes(lane, suspect))  # It is asked for next.
    if not (found := _count_calls(pool.lane, suspect)):
        return None
    message = tr(
        "this function called itself {calls:,} times in half a second, though the input is small; "
        "it tries too many ways, or works the same thing out again and again",
        calls=found[0],
    )
    cause = suspect.blame(message, [found[1]])
    return cause if cause.line else None


def find_slow_twin(pool: Pool, suspect: Suspect) -> Cause | None:
    """Any slow method times out where a labelled one does, so that alone would prove nothing."""
    mistakes = _find_recursive_mistakes(pool.lane, suspect)
    if len(mistakes) != 1:
        return None
    message = tr(
        "on this case, a solution with this mistake makes too many calls as well: {mistake}",
        mistake=translated(mistakes[0]),
    )
    return suspect.blame(message)


def _find_recursive_mistakes(lane: Lane, suspect: Suspect) -> list[str]:
    """Return the mistakes of the labelled solutions that make too many calls on this case."""

    def makes_too_many_calls(source: Source) -> bool:
        result = suspect.result._replace(solution=source.path)
        other = Suspect(Grading(result, suspect.problem, suspect.toolchain), suspect.failure)
        try:
            return _count_calls(lane, other) is not None
        except Unsupported:
            return False

    def find() -> list[str]:
        sources = filter(read_mistake, list_labelled(suspect, "time_limit_exceeded"))
        return [read_mistake(source) for source in sources if makes_too_many_calls(source)]

    return lane.shared.once(("recursive mistakes", suspect), find)


def _count_calls(lane: Lane, suspect: Suspect) -> tuple[int, Frame] | None:
    """If a function calls itself very often, return how often, and its first line."""
    limits, tallies = suspect.case.limits._replace(seconds=2), list[tuple[int, int, Frame]]()
    if suspect.is_c_or_cpp:
        program = probes.build_with(lane, suspect, "counter.c", *COUNTING)
        lines = probes.run_probe(lane, suspect, program, limits).splitlines()
        frames = probes.find_frames(lane, program, (line.split()[0] for line in lines))
        for address, inner, outer in map(str.split, lines):
            tallies += [(int(inner), int(outer), frame) for frame in frames[address][-1:]]
    elif suspect.language_key == "python":
        program = probes.wrap_python(lane, suspect, PYTHON_COUNTER)
        for line in probes.run_probe(lane, suspect, program, limits).splitlines():
            name, first, inner, outer = line.rsplit(" ", 3)
            tallies.append((int(inner), int(outer), (name, int(first))))
    if not tallies:
        return None
    calls, starts, frame = max(tallies)
    is_many = calls >= max(FEWEST_CALLS[suspect.language_key], FEWEST_PER_START * starts)
    return (calls, frame) if is_many else None
