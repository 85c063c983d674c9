"""Put the compiler's first error in a pupil's words, on the line that has to change."""

import re
from difflib import get_close_matches

from ojsuite.core.messages import tr
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes.odd_character import find_odd_character
from ojsuite.explain.causes.slips import SLIPS, Place
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect, line_of
from ojsuite.runtime.programs.first_error import FirstError, find_first_error

LONGEST_LINE = 1000  # The table's patterns see only so much of a line.


def find_slip(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.source.path.is_file():
        return None
    error = find_first_error(suspect.failure.finding.message, suspect.source.path)
    if cause := find_odd_character(suspect, error.line if error else 0):
        return cause
    return _look_up(suspect, error) if error and suspect.is_c_or_cpp else None


def _look_up(suspect: Suspect, error: FirstError) -> Cause | None:
    said = re.sub("[‘’`]", "'", f"{error.words}\n{error.notes}")
    lines = suspect.code.split("\n")
    for slip in SLIPS:
        if not (found := re.match(slip.error, said)):
            continue
        if slip.place == Place.NOWHERE:
            return Cause(tr(slip.sentence))
        fields = {**found.groupdict(""), **slip.fields}
        name = fields.get("name", "")
        line, unless, at = (
            pattern.replace("NAME", re.escape(name))
            for pattern in (slip.line, slip.unless, slip.at)
        )
        if unless and re.search(unless, suspect.code):
            continue
        if at:
            number = _find_above(at, suspect.code, error.line)
        else:
            number = _find_line(slip.place, suspect, error, name)
        if 0 < number <= len(lines) and re.search(line, lines[number - 1][:LONGEST_LINE]):
            gist = slip.gist.format(**fields)
            return suspect.blame_line(tr(slip.sentence, **fields), number, gist)
    return None


def _find_above(pattern: str, code: str, error_line: int) -> int:
    """Return the line of the last match up to the error, or of the first if that has no line."""
    if not error_line:
        return line_of(first) if (first := re.search(pattern, code)) else 0
    matches = list(re.finditer(pattern, "\n".join(code.split("\n")[:error_line])))
    return line_of(matches[-1]) if matches else 0


def _find_line(place: Place, suspect: Suspect, error: FirstError, name: str) -> int:
    """Return 0 if the source has no such place."""
    code = suspect.code
    match place:
        case Place.STATEMENT_BEFORE:
            return _find_statement_before(code.split("\n"), error.line, name)
        case Place.OPEN_BRACE:
            return _find_open_brace(code)
        case Place.OPEN_BRACKET:
            line = "".join(code.split("\n")[error.line - 1 : error.line])
            return error.line if line.count("(") > line.count(")") else 0
        case Place.OWN_DECLARATION:
            own = rf"(?m)^(?:.*[/\\])?{re.escape(suspect.source.path.name)}:(\d+):\d+: note"
            return int(found[1]) if (found := re.search(own, error.notes)) else 0
        case Place.NAME_LIKE_IT:
            functions = {one[1].lower(): one for one in re.finditer(r"\b(\w+)\s*\(\s*\)\s*{", code)}
            alike = get_close_matches(name, functions, n=1, cutoff=0.75)
            return line_of(functions[alike[0]]) if alike else 0
        case Place.LAST_LINE:
            return code.rstrip().count("\n") + 1
    return error.line


def _find_statement_before(lines: list[str], number: int, word: str) -> int:
    """The compiler often notices a missing ; only at the first word of the next line."""
    if 0 < number <= len(lines) and lines[number - 1].lstrip().startswith(word or "\n"):
        for earlier in range(number - 1, 0, -1):
            if line := lines[earlier - 1].strip():
                return number if line.endswith((";", "{")) or line.startswith("#") else earlier
    return number


def _find_open_brace(code: str) -> int:
    """If a } is missing, return the line of the { that the indentation shows to be left open."""
    if code.count("{") <= code.count("}"):
        return 0
    opened: list[tuple[int, int]] = []  # Each has its line, and how far that is indented.
    for number, line in enumerate(code.expandtabs(4).split("\n"), 1):
        text = line.lstrip()
        depth = len(line) - len(text)
        if opened and text and not text.startswith("#"):
            # All that is in a block lies to its right. Only its } may stand straight below it.
            has_left = depth < opened[-1][1] or (depth == opened[-1][1] > 0 and text[0] not in "{}")
            if has_left and not re.match(r"(case\b.*|default|public|private)\s*:", text):
                return opened[-1][0]
        for brace in re.findall("[{}]", text):
            if brace == "{":
                opened.append((number, depth))
            elif opened:
                opened.pop()
    return opened[-1][0] if opened else 0
