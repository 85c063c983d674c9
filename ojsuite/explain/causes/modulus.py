"""An output that is the answer but for a multiple of the problem's modulus."""

import re

from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import Excerpt
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect


def find_unreduced(pool: Pool, suspect: Suspect) -> Cause | None:
    modulus, difference = suspect.problem.modulus, suspect.failure.finding.difference
    if not modulus or not difference:
        return None
    want, got = _read_integer(difference.expected), _read_integer(difference.actual)
    if want is None or got is None or want == got or (got - want) % modulus:
        return None
    if got < 0:
        message = tr(
            "{got} is the answer less a multiple of the modulus {modulus}; "
            "add the modulus to a remainder that is below 0",
            got=got,
            modulus=modulus,
        )
    else:
        message = tr(
            "{got} is the answer plus a multiple of the modulus {modulus}; "
            "take the remainder once more, after the last step",
            got=got,
            modulus=modulus,
        )
    return suspect.blame(message, gist=deferred("remainder not taken"))


def _read_integer(excerpt: Excerpt) -> int | None:
    row = excerpt.marked_row
    at = excerpt.column - 1 - excerpt.skipped
    for found in re.finditer(r"(?<!\S)-?[0-9]+(?!\S)", row.text):
        if found.start() <= at <= found.end():
            return None if row.cut and found.end() == len(row.text) else int(found[0])
    return None
