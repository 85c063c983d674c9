"""Text under a label, fitted to the screen."""

from ojsuite.core.messages import plural, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, printable, shorten
from ojsuite.explain.screen import INPUT_BYTES, fits_a_screen
from ojsuite.report import rows
from ojsuite.report.layout import VERBATIM, Line, Span, fitting, pad, wrapped


def labelled(label: str, text: str, width: int) -> list[Line]:
    return wrapped([Span(f"  {label}", "yellow"), text], max(width, 40)) if text else []


def quoted_input(case: Case, width: int) -> list[Line]:
    text = decode(read_bytes(case.input, INPUT_BYTES)).expandtabs(4).splitlines() or [tr("(empty)")]
    if fits_a_screen(case.input):
        return [
            row for line in quote(tr("input"), text, INPUT_BYTES) for row in wrapped(line, width)
        ]
    size = plural(case.input.stat().st_size, "byte")
    where = Span(
        tr("⋯ {size} in all: {file}", size=size, file=case.origin or short_path(case.input)),
        VERBATIM,
    )
    return [
        *quote(tr("input"), text[:2], width),
        [" " * rows.LABEL_WIDTH, Span("| ", "dim"), where],
    ]


def fitted(line: str, width: int) -> str:
    room = max(width - rows.LABEL_WIDTH - 2, 16)
    line = printable(line[: room + 1].expandtabs(4))
    return shorten(line, fitting(line, room))


def quote(label: str, text: list[str], width: int) -> list[Line]:
    lines: list[Line] = []
    for line in text:
        lines.append([pad(f"  {label}", rows.LABEL_WIDTH), Span("| ", "dim"), fitted(line, width)])
        label = ""
    return lines
