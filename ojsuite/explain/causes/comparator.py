"""A comparison for `sort` that is written with <=, which the library's debug mode refuses."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes.crash import rerun_checked
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.traces import read_sanitizer

# That build can use no precompiled header, so it is made only for a source with both of these.
SIGNS = (
    r"(sort|nth_element)\s*\([^;]*,[^;]*,|operator\s*<\s*\(",
    r"\b(return|if)\b[^;]*[^<>][<>]=|return\s*!|(less|greater)_equal",
)


def find_loose_comparison(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.is_c_or_cpp or not all(re.search(sign, suspect.text) for sign in SIGNS):
        return None
    said = rerun_checked(pool.lane, suspect, "-D_GLIBCXX_DEBUG").stderr
    trace = read_sanitizer(said)
    if not trace or not re.search(r"meet\s+irreflexive", said):
        return None
    message = tr(
        "the comparison given to this sort says that an item comes before itself, "
        "so the sort may crash or go wrong; write < or >, not <= or >="
    )
    return suspect.blame(message, trace.frames)
