"""A source that is saved as GBK, and so prints its Chinese as other bytes than the answer has."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.model import Excerpt
from ojsuite.explain.causes.suspect import Suspect
from ojsuite.explain.model import Cause
from ojsuite.runtime.programs.java import COMMENT_OR_LITERAL

NOT_UTF8 = "[\udc80-\udcff]"  # such bytes, as `decode` leaves them


def wrong_encoding(suspect: Suspect) -> Cause | None:
    difference, text = suspect.failure.finding.difference, suspect.text()
    if not difference or not suspect.is_c_or_cpp:
        return None
    expected, actual = map(_marked_row, (difference.expected, difference.actual))
    if expected.isascii() or re.search(NOT_UTF8, expected) or not re.search(NOT_UTF8, actual):
        return None
    for found in re.finditer(COMMENT_OR_LITERAL, text):
        if found[0].startswith('"') and re.search(NOT_UTF8, found[0]):
            message = tr(
                "this text is not saved as UTF-8 (GBK, perhaps), but the answer is; "
                "save the source as UTF-8"
            )
            line = text.count("\n", 0, found.start()) + 1
            return suspect.cause("encoding", message, [(str(suspect.source.path), line)])
    return None


def _marked_row(excerpt: Excerpt) -> str:
    return next(row.text for row in excerpt.rows if row.number == excerpt.line)
