"""From a byte offset to a line, a column and the rows round them; and how much else differs."""

import io
import operator
import re
from itertools import zip_longest
from typing import BinaryIO

from ojsuite.core.compare import scan
from ojsuite.core.messages import plural, tr
from ojsuite.core.model import Excerpt, Row
from ojsuite.core.text import decode, printable

ROWS_BEFORE = ROWS_AFTER = 2
REACH = 200  # characters kept on each side of the column
COUNTED_BYTES = 1 << 18
WORD, WORD_BYTES = r"[-+]?\w+(\.\d+)?", 32


def character_start(file: BinaryIO, offset: int) -> int:
    """The start of the UTF-8 character that the byte at this offset belongs to."""
    for start in range(max(offset - 3, 0), offset):
        first = decode(scan.read(file, start, 4))[:1]
        if start + len(first.encode(errors="surrogateescape")) > offset:
            return start
    return offset


def word(file: BinaryIO, offset: int) -> str | None:
    """The word or number that touches this offset. It is empty among blanks, None in a picture."""
    start = max(offset - WORD_BYTES, 0)
    before = re.split(rb"[\s=,]", scan.read(file, start, offset - start))[-1]
    after = re.split(rb"[\s=,]", scan.read(file, offset, WORD_BYTES))[0]
    text = decode(before + after)
    if not text or (len(before + after) < WORD_BYTES and re.fullmatch(WORD, text)):
        return printable(text)
    return None


def excerpt(file: BinaryIO, offset: int) -> Excerpt:
    start = scan.line_start(file, offset)
    line = scan.newlines(file, start) + 1
    column = sum(map(len, scan.characters(file, start, offset))) + 1
    skipped = max(column - 1 - REACH, 0)
    first = max(line - ROWS_BEFORE, 1)
    for _ in range(line - first):
        start = scan.line_start(file, start - 1)
    rows = []
    for number in range(first, line + ROWS_AFTER + 1):
        end = scan.line_end(file, start)
        if end > start or number == line:
            rows.append(_row(file, number, start, end, skipped))
        start = end
    return Excerpt(line, column, skipped, tuple(rows))


def _row(file: BinaryIO, number: int, start: int, end: int, skip: int) -> Row:
    text = ""
    for part in scan.characters(file, start, end):
        text += part[skip:]
        skip = max(skip - len(part), 0)
        if len(text) > 2 * REACH:
            return Row(number, text[: 2 * REACH], cut=True)
    return Row(number, text, cut=False)


def extent(expected: BinaryIO, actual: BinaryIO, offset: int, by_character: bool) -> str:
    """Count by position, line against line, from the first difference and for a bounded stretch."""
    files = (expected, actual)
    cut = [scan.size(file) > offset + COUNTED_BYTES for file in files]
    stretches = [io.BytesIO(scan.read(file, offset, COUNTED_BYTES)) for file in files]
    characters = lines = 0
    for pair in zip_longest(*stretches, fillvalue=b""):
        want, got = (decode(line.removesuffix(b"\n")) for line in pair)
        partial = any(c and not line.endswith(b"\n") for c, line in zip(cut, pair, strict=True))
        if partial:  # the last character of a cut line may be only part of one
            count = sum(map(operator.ne, want[:-3], got[:-3]))
        else:
            count = sum(map(operator.ne, want, got)) + abs(len(want) - len(got))
            count = count or int(pair[0] != pair[1])  # the newline itself
        characters += count
        lines += count > 0
        if partial:
            break
    characters, lines = max(characters, 1), max(lines, 1)
    if not by_character and lines == 1:
        return ""
    if not by_character:
        counts = tr("{count:,} lines differ", count=lines)
    elif characters == 1:
        counts = tr("1 character differs in 1 line")
    else:
        counts = tr(
            "{count:,} characters differ in {lines}", count=characters, lines=plural(lines, "line")
        )
    return tr("at least {counts}", counts=counts) if any(cut) else counts
