"""Lines of styled text, and how they are fitted to the columns of a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ojsuite.core.text import printable

VERBATIM = "verbatim"  # the style of a command to paste or a program's output: it is never broken
# A line may break after a space, or beside a Chinese character; but not inside `quotes`, nor so
# that a closing mark starts a line or an opening one ends it.
HAN, OPENING, CLOSING = "\u4e00-\u9fff", "（“《", "，。；：、！？）”》"
PIECE = (
    rf"[{OPENING}]*(?:[{HAN}]|(?:`[^`]{{1,40}}`|[^ {HAN}{OPENING}{CLOSING}])+)[{CLOSING}]* *|. *"
)
DEEPEST_INDENT = 16


class Span(NamedTuple):
    text: str
    style: str = ""


Line = Sequence[str | Span]


def spans_of(line: Line) -> list[Span]:
    return [Span(part) if isinstance(part, str) else part for part in line]


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me")
    )


def fitting(glyphs: Iterable[str], room: int) -> int:
    """Return how many of the glyphs fit in this many columns."""
    return sum(used <= room for used in accumulate(map(cells, glyphs)))


def pad(text: str, width: int) -> str:
    return text + " " * (width - cells(printable(text)))


def aligned(rows: Sequence[Line]) -> list[Line]:
    """Return the rows as a table."""
    spans = list(map(spans_of, rows))
    widths = [max(cells(printable(cell.text)) for cell in c) for c in zip(*spans, strict=True)]
    return [
        [
            Span(pad(text, width + 2), style)
            for (text, style), width in zip(row, widths, strict=True)
        ]
        for row in spans
    ]


def wrapped(line: Line, width: int, hanging: int = 4) -> list[Line]:
    """Broken between words. The rest is indented to the last span, or else by `hanging`."""
    spans = [Span(printable(text), style) for text, style in spans_of(line)]
    whole = "".join(span.text for span in spans)
    if any(span.style == VERBATIM for span in spans) or cells(whole.rstrip()) <= width:
        return [line]
    indent = sum(cells(span.text) for span in spans[:-1])
    indent = indent if 0 < indent <= DEEPEST_INDENT else hanging
    rows: list[list[Span]] = [[]]
    used = 0
    for text, style in spans:
        pieces = [""]
        for piece in re.findall(PIECE, text):
            if used > indent and used + cells(piece.rstrip()) > width:
                pieces[-1:] = pieces[-1].rstrip(), ""
                used = indent
            pieces[-1] += piece
            used += cells(piece)
        rows[-1].append(Span(pieces[0], style))
        rows += [[Span(" " * indent), Span(piece, style)] for piece in pieces[1:]]
    return list(rows)
