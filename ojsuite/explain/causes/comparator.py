"""A comparison for `sort` that is written with <=, which the library's debug mode refuses."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.process.lane import Lane
from ojsuite.explain.causes import traces
from ojsuite.explain.causes.crash import checked_rerun
from ojsuite.explain.causes.suspect import Suspect
from ojsuite.explain.model import Cause

# That build can use no precompiled header, so it is made only for a source with both of these.
SIGNS = (
    r"(sort|nth_element)\s*\([^;]*,[^;]*,|operator\s*<\s*\(",
    r"\b(return|if)\b[^;]*[^<>][<>]=|return\s*!|(less|greater)_equal",
)


def loose_comparison(lane: Lane, suspect: Suspect) -> Cause | None:
    if not suspect.is_c_or_cpp or not all(re.search(sign, suspect.text()) for sign in SIGNS):
        return None
    said = checked_rerun(lane, suspect, "-D_GLIBCXX_DEBUG")
    trace = traces.of_sanitizer(said)
    if not trace or not re.search(r"meet\s+irreflexive", said):
        return None
    message = tr(
        "the comparison given to this sort says that an item comes before itself, "
        "so the sort may crash or go wrong; write < or >, not <= or >="
    )
    return suspect.cause("comparator", message, trace.frames)
