"""A character that has no place in code: one from a Chinese keyboard, or from a web page."""

import re
import unicodedata

from ojsuite.core.messages import tr
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect

# A Chinese keyboard types these, and Unicode's own folding does not give the key that was meant.
KEYS = dict(zip("“”‘’。、【】《》", "\"\"''./[]<>", strict=True))
FULL_WIDTH = f"[\uff01-\uff5e\u3000{''.join(KEYS)}]"
GBK_PAIR = "[\udc81-\udcfe]{2}"  # That is how `decode` leaves a character of GBK.
INVISIBLE = "[\u00a0\u2002-\u200d\u202f\u2060\ufeff]"
CHINESE = "[\u4e00-\u9fff]+"
STRAY_BYTE = r"error: stray .\\[23]\d\d"  # GCC says this of a Chinese name in GBK, or before 10.


def find_odd_character(suspect: Suspect, error_line: int) -> Cause | None:
    """C and C++ take some of them for part of a name, and complain only on a later line."""
    said = suspect.failure.finding.message
    name = re.escape(suspect.source.path.name)
    named = re.findall(rf'{name}(?::|", line )(\d+)(?![:\d]* (?:note|warn))', said)
    for number, line in enumerate(suspect.code.split("\n"), 1):
        is_suspected = str(number) in named or (suspect.is_c_or_cpp and number < error_line)
        if is_suspected and (cause := _check_line(suspect, number, line)):
            return cause
    return None


def _check_line(suspect: Suspect, number: int, line: str) -> Cause | None:
    if re.match(r"\s*#\s*(pragma|warning|error)", line):
        return None
    if re.search(GBK_PAIR, line):
        line = line.encode(errors="surrogateescape").decode("gb18030", "replace")
    if found := re.search(FULL_WIDTH, line):
        message = tr(
            "'{typed}' is a full-width character; switch the keyboard to English, "
            "and type '{meant}'",
            typed=found[0],
            meant=KEYS.get(found[0]) or unicodedata.normalize("NFKC", found[0]),
        )
        return suspect.blame_line(message, number, tr("full-width character"))
    if found := re.search(INVISIBLE, line):
        message = tr(
            "this line has an invisible character (U+{code:04X}), which often comes with text "
            "pasted from a web page; delete its blanks, and type ordinary spaces",
            code=ord(found[0]),
        )
        return suspect.blame_line(message, number, tr("invisible character"))
    is_refused = re.search(STRAY_BYTE, suspect.failure.finding.message)
    if is_refused and (found := re.search(CHINESE, line)):
        message = tr(
            "this compiler allows '{word}' only in a string or a comment; "
            "write names in English letters",
            word=found[0],
        )
        return suspect.blame_line(message, number, tr("Chinese in the code"))
    return None
