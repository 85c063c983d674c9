"""The line that asks for the memory, in a program that takes too much of it."""

import re
from collections import Counter

from ojsuite.core.messages import tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes import probes
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Frame, Suspect

# Tracing is slow and takes memory itself, so it starts only near the limit.
PYTHON_GROWTH = """
import resource, tracemalloc
def watch(*_):
    used_kb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if not tracemalloc.is_tracing() and used_kb > 1.2 * {limit_kb}:
        os._exit(0)  # it passed the limit in one leap, and later lines are not to blame
    elif not tracemalloc.is_tracing() and used_kb > 0.9 * {limit_kb}:
        tracemalloc.start()
    elif tracemalloc.get_traced_memory()[0] > min(100 * {limit_kb}, 8 << 20):
        signal.setitimer(signal.ITIMER_PROF, 0)
        lines = tracemalloc.take_snapshot().statistics("lineno")
        if 2 * lines[0].size > sum(line.size for line in lines):
            print(lines[0].traceback[0], file=samples, flush=True)
        os._exit(0)
signal.signal(signal.SIGPROF, watch)
"""
ADDS = r"\b(push|emplace|append|heappush)"


def find_growing_line(pool: Pool, suspect: Suspect) -> Cause | None:
    find = {"cpp": _find_in_cpp, "python": _find_in_python}.get(suspect.language_key)
    if not find or not (frame := find(pool.lane, suspect)):
        return None
    limit = suspect.case.limits.memory_mb
    cause = suspect.blame("", [frame])
    if cause.file is None:
        return None
    if re.search(ADDS, cause.read_line()):
        message = tr(
            "this line adds more and more, until the memory passes the limit of {limit:g} MB; "
            "if this is a search, mark each place as you add it, and never add a marked one",
            limit=limit,
        )
    else:
        message = tr(
            "this line asks for the memory that passes the limit of {limit:g} MB", limit=limit
        )
    return cause._replace(message=message)


def _find_in_python(lane: Lane, suspect: Suspect) -> Frame | None:
    limits = suspect.case.limits
    program = probes.wrap_python(lane, suspect, PYTHON_GROWTH.format(limit_kb=limits.memory_kb))
    roomier = limits._replace(seconds=limits.seconds + 2, memory_mb=limits.memory_mb + 256)
    name, _, line = probes.run_probe(lane, suspect, program, roomier).strip().rpartition(":")
    return (name, int(line)) if line else None


def _find_in_cpp(lane: Lane, suspect: Suspect) -> Frame | None:
    """It must hold over half of the limit, or the stack or the globals may be what is large."""
    limits, program = suspect.case.limits, probes.build_with(lane, suspect, "heap.cpp")
    blocks = _list_blocks_at_peak(probes.run_probe(lane, suspect, program, limits))
    frames = probes.find_frames(lane, program, (one for _, stack in blocks for one in stack))
    held: Counter[Frame] = Counter()
    for size, stack in blocks:
        places = (frame for address in stack for frame in frames.get(address, []))
        if own := next((frame for frame in places if suspect.find_own_file(frame[0])), None):
            held[own] += size
    return next((one for one, size in held.most_common(1) if size > 512 * limits.memory_kb), None)


def _list_blocks_at_peak(samples: str) -> list[tuple[int, list[str]]]:
    """Return the size and the stack of each block that was in use when the most memory was."""
    live: dict[str, tuple[int, list[str]]] = {}
    peak, total, most = [], 0, 0
    for block, *rest in map(str.split, samples.splitlines()):
        if rest:
            live[block] = int(rest[0]), rest[1:]
        total += live[block][0] if rest else -live.pop(block)[0]
        if total > most:
            peak, most = list(live.values()), total
    return peak
