"""A source that does not compile because it was written for another standard of C or C++."""

import re

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Advice
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Hint
from ojsuite.explain.suspect import Suspect
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError

# Newer standards took these names away, or took them over.
CHANGED_NAMES = r"\b(gets|random_shuffle|auto_ptr|bind1st|bind2nd|concept|requires|char8_t)\b"
# No standard forgives these errors.
PLAIN_SLIP = (
    r"error: (expected |stray |extended char|.* was not declared|.*No such file)"
    r"|undefined reference"
)


def find_older_standard(pool: Pool, suspect: Suspect) -> Hint | None:
    first = re.search(r".*(error|undefined reference).*(\n.*)?", suspect.failure.finding.message)
    if not suspect.language or not first or suspect.toolchain.std:
        return None
    if re.search(PLAIN_SLIP, first[0]) and not re.search(CHANGED_NAMES, first[0]):
        return None
    for standard in suspect.language.standards[1:]:
        older = suspect.toolchain._replace(std=standard.replace("gnu", "c"))
        try:
            build(pool.lane, suspect.source, suspect.problem.limits, older)
        except (CompileError, JudgeError):
            continue
        return Hint(tr("it compiles under an older standard"), (Advice("std", older.std),))
    return None


def name_standard(pool: Pool, suspect: Suspect) -> Hint | None:
    """Pass on what the grader said of the standard that a site or a contest uses."""
    hint = suspect.failure.finding.hint
    return Hint(hint) if hint else None
