"""Global arrays that are too large for the memory limit, by the sizes in the built program."""

import re
import shutil

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.runtime.programs.compiler import output_of

SYMBOL = r"(?m)^\w+ (\w+) [bBdDC] (.*)$"
OVER_THE_LIMIT = deferred(
    "the global arrays take {total:.0f} MB when they are filled, of which `{name}` has "
    "{size:.0f}, and the limit is {limit:g} MB"
)


def find_large_arrays(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.is_c_or_cpp:
        return None
    excess = measure_excess(pool.lane, suspect, suspect.case.limits.memory_mb)
    return suspect.blame(tr(OVER_THE_LIMIT, **excess)) if excess else None


def measure_excess(lane: Lane, suspect: Suspect, limit_mb: float) -> dict[str, object]:
    """If the globals pass the limit, return the fields of a message about them, in MB."""
    if not (nm := shutil.which("nm")):
        raise JudgeError(tr("adding up the global arrays needs nm, which comes with the compiler"))
    binary = suspect.build(lane).command[0]
    symbols = output_of(lane, [nm, "--print-size", "--size-sort", "--demangle", binary])
    arrays = [(int(size, 16) / 2**20, name.strip()) for size, name in re.findall(SYMBOL, symbols)]
    total = sum(size for size, _ in arrays)
    if total <= limit_mb:
        return {}
    size, name = max(arrays)
    return {"total": total, "name": name, "size": size, "limit": limit_mb}
