"""The compiler's warnings that right programs seldom get, in a pupil's words."""

import re

from ojsuite.core.messages import deferred, tr
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes.crash import MORE_WARNINGS, build_checked
from ojsuite.explain.model import Cause, WorthALook
from ojsuite.explain.suspect import Frame, Suspect
from ojsuite.judging.checked import NoSanitizers

WARNING = r"(?m)^(?P<file>.+?):(?P<line>\d+):\d+: warning: (?P<said>.*)"
SENTENCES = {
    r"parentheses around assignment used as truth value": deferred(
        "this condition gives a variable a value with =; to compare, write =="
    ),
    r"empty body in an .(?P<word>if|else). statement": deferred(
        "the ; ends this {word}, so what follows always runs; remove the ;"
    ),
    r"this .(?P<word>\w+). clause does not guard": deferred(
        "this {word} holds only one statement, though more are laid out as if they were in it; "
        "put them in {{ }}, and see that no ; comes too early"
    ),
    r"declaration of .(?P<name>\w+). shadows a global": deferred(
        "this declares a new {name}, so the global {name} that other functions see is not set; "
        "if you meant that one, do not declare it again"
    ),
}
MOST_SHOWN = 3


def find_rare_warnings(pool: Pool, suspect: Suspect) -> WorthALook | None:
    if not suspect.is_c_or_cpp:
        return None
    try:
        warnings = build_checked(pool.lane, suspect).warnings  # It has been built by now.
    except NoSanitizers:
        warnings = suspect.build(pool.lane, *MORE_WARNINGS).warnings
    places: dict[Frame, Cause] = {}
    for warning in re.finditer(WARNING, warnings):
        for pattern, sentence in SENTENCES.items():
            if not (found := re.search(pattern, warning["said"])):
                continue
            frame, fields = (warning["file"], int(warning["line"])), found.groupdict()
            place = suspect.blame(tr(sentence, **fields), [frame])
            if place.file and not _is_parameter(fields.get("name", ""), place.read_line()):
                places.setdefault(frame, place)
    return WorthALook(list(places.values())[:MOST_SHOWN]) if places else None


def _is_parameter(name: str, line: str) -> bool:
    """Right programs often name a parameter, or the counter of a loop, as they name a global."""
    return bool(name and re.search(rf"\([^()]*[\w>][\s&*]+{name}\b", line))
