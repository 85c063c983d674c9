"""Draw the rows round a difference, windowed to the screen, with a caret under it."""

from ojsuite.core.messages import tr
from ojsuite.core.model import Difference, Excerpt, Row
from ojsuite.core.text import printable
from ojsuite.report.layout import Line, Span, cells, fitting, pad

# Unlike the usual middle dot and ellipsis, these are one cell wide in Chinese terminals too.
SPACE, MORE = "␣", "⋯"
LABEL_WIDTH = 11


def draw(difference: Difference, width: int) -> list[Line]:
    expected, actual = difference.expected, difference.actual
    sides = (tr("expected"), expected, "green"), (tr("actual"), actual, "red")
    digits = len(str(max(excerpt.rows[-1].number for _, excerpt, _ in sides)))
    room = max(width - LABEL_WIDTH - digits - len(" | ") - 2 * len(MORE), 16)
    lines: list[Line] = []
    for label, excerpt, style in sides:
        at = excerpt.column - 1 - excerpt.skipped
        left = _window_start(excerpt, at, room)
        for row in excerpt.rows:
            is_marked = row.number == excerpt.line
            glyphs = _glyphs(row, at if is_marked else -1)
            shown = glyphs[left:][: fitting(glyphs[left:], room)]
            margin = MORE if left or excerpt.skipped else ""
            gutter = (
                pad(f"  {label}", LABEL_WIDTH),
                Span(f"{row.number:{digits}} | {margin}", "dim"),
            )
            cut = row.cut or len(shown) < len(glyphs[left:])
            end = Span(MORE if cut else _ending(row, is_marked, excerpt.skipped), "dim")
            label = ""
            if not is_marked:
                lines.append([*gutter, "".join(shown), end])
                continue
            before, rest = "".join(shown[: at - left]), shown[at - left :]
            lines.append([*gutter, before, Span("".join(rest[:1]), style), "".join(rest[1:]), end])
            if style == "red" or (excerpt.line, excerpt.column) != (actual.line, actual.column):
                indent = LABEL_WIDTH + digits + len(" | ") + len(margin) + cells(before)
                lines.append([" " * indent, Span("^", style)])
    return lines


def _glyphs(row: Row, at: int) -> list[str]:
    """How each character is drawn. A lone space between two words needs no mark, unless wrong."""
    text = row.text.removesuffix("\n")
    padded = f" {text} "
    return [
        SPACE if char == " " and (i == at or " " in padded[i] + padded[i + 2]) else printable(char)
        for i, char in enumerate(text)
    ]


def _window_start(excerpt: Excerpt, at: int, room: int) -> int:
    """Return the first character shown.

    It depends only on what both sides share, so they line up.
    """
    row = excerpt.marked_row
    before = _glyphs(row, at)[:at]
    if cells("".join(before)) <= room - 10:
        return 0
    return at - fitting(reversed(before), room // 2 - 2)


def _ending(row: Row, is_marked: bool, skipped: int) -> str:
    if row.text.endswith("\n"):
        return ""
    if row.text:
        return tr(" (no final newline)")
    return tr("(end of output)") if is_marked and not skipped else ""
