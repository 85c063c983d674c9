"""The right output and the program's, in letters of equal width, with the difference marked."""

import html
from itertools import zip_longest
from typing import NamedTuple

from nicegui import ui

from ojsuite.core.messages import tr
from ojsuite.core.text import printable, shorten

MOST_ROWS, MOST_COLUMNS, SIDE_BY_SIDE_COLUMNS, ROWS_BEFORE = 24, 400, 24, 2
BLANKS = {" ": "␣", "\n": "↵"}
Place = tuple[int, int]  # a line and a column, from 1


class Side(NamedTuple):
    """Part of an output, and where it starts."""

    text: str
    line: int = 1
    column: int = 1

    @property
    def rows(self) -> dict[int, str]:
        return dict(enumerate(self.text.removesuffix("\n").split("\n"), self.line))


def show_whole_outputs(expected: str, actual: str, is_compared: bool) -> None:
    pairs = enumerate(zip_longest(expected.splitlines(), actual.splitlines(), fillvalue=""))
    differing = (i for i, (want, got) in pairs if want.split() != got.split())
    first = max(next(differing, 0) - ROWS_BEFORE, 0) if is_compared else 0
    want, got = (Side("".join(t.splitlines(True)[first:]), first + 1) for t in (expected, actual))
    show_outputs(want, got, (0, 0) if is_compared else None)


def show_outputs(want: Side, got: Side, first: Place | None) -> None:
    """`first` is where `got` first differs. With none, a checker has decided; nothing is marked."""
    is_aligned = first is not None and want[1:] == got[1:]
    widest = max(map(len, [*want.rows.values(), *got.rows.values()]))
    with ui.element().classes("sides" if widest <= SIDE_BY_SIDE_COLUMNS else "stack"):
        with ui.element():
            ui.label(tr("expected") if first else tr("answer")).classes("label")
            rows = _marked(want, got, first) if is_aligned else _marked(want, want, None)
            ui.html(rows).classes("verbatim output expected")
        with ui.element():
            ui.label(tr("actual")).classes("label")
            ui.html(_marked(got, want if is_aligned else got, first)).classes(
                "verbatim output actual"
            )


def _marked(side: Side, other: Side, first: Place | None) -> str:
    rows, others, margin = [], other.rows, "⋯" * (side.column > 1)
    for number, row in list(side.rows.items())[:MOST_ROWS]:
        at = first[1] - side.column if first and first[0] == number else -1
        cells = _cells(
            shorten(row, MOST_COLUMNS), shorten(others.get(number, ""), MOST_COLUMNS), at
        )
        rows.append(f'<span class="number">{number}</span>{margin}{cells}')
    return "\n".join(rows + ["⋯"] * (len(side.rows) > MOST_ROWS))


def _cells(row: str, other: str, first: int) -> str:
    """Blanks at the end may be forgiven, so they are marked only as the first difference."""
    cells = []
    for i, char in enumerate(row + "\n" * (first == len(row))):
        if i == first or (char != other[i : i + 1] and i < len(row.rstrip())):
            glyph = html.escape(BLANKS[char] if i == first and char in BLANKS else printable(char))
            cells.append(f'<mark class="{"first" * (i == first)}">{glyph}</mark>')
        else:
            cells.append(html.escape(printable(char)))
    return "".join(cells)
