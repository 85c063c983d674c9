"""A source that is saved as GBK, and so prints its Chinese as other bytes than the answer has."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import NOT_CODE, Suspect, line_of

NOT_UTF8 = "[\udc80-\udcff]"  # such bytes, as `decode` leaves them


def find_wrong_encoding(pool: Pool, suspect: Suspect) -> Cause | None:
    difference, text = suspect.failure.finding.difference, suspect.text
    if not difference or not suspect.is_c_or_cpp:
        return None
    expected, actual = difference.expected.marked_row.text, difference.actual.marked_row.text
    if expected.isascii() or re.search(NOT_UTF8, expected) or not re.search(NOT_UTF8, actual):
        return None
    for found in re.finditer(NOT_CODE, text):
        if found[0].startswith('"') and re.search(NOT_UTF8, found[0]):
            message = tr(
                "this text is not saved as UTF-8 (GBK, perhaps), but the answer is; "
                "save the source as UTF-8"
            )
            return suspect.blame_line(message, line_of(found), tr("not saved as UTF-8"))
    return None
