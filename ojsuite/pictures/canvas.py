"""What all pictures share: colours, text, arrows, and the sheet that holds them."""

import html
import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import svg

from ojsuite.core.text import printable, shorten

SIGNATURE = "ojsuite-picture"
MARGIN, GAP, TITLE, LETTER = 14, 26, 26, 8.5
# The sheet has a ground of its own, so it can be read on a page of either colour.
RULES = """
.sheet {{ fill: {sheet}; stroke: {rim} }}
text {{ fill: {ink}; font: 14px Consolas, Menlo, monospace; text-anchor: middle }}
.halo {{ stroke: {sheet}; stroke-width: 4px; paint-order: stroke; stroke-linejoin: round }}
.box {{ fill: {plain}; stroke: {line} }}
.line {{ fill: none; stroke: {line}; stroke-width: 1.5px }}
.tip {{ fill: {line} }}
.box.marked {{ fill: {blue_fill}; stroke: {blue} }}
.box.current {{ fill: {orange_fill}; stroke: {orange}; stroke-width: 2.5px }}
.box.faded {{ fill: {grey_fill}; stroke: {grey} }}
.line.marked {{ stroke: {blue}; stroke-width: 3px }}
.line.current {{ stroke: {orange}; stroke-width: 3px }}
.line.faded {{ stroke: {grey}; stroke-dasharray: 4 4 }}
.line.thin {{ stroke-width: 1.6px }}
.tip.marked, text.note {{ fill: {blue} }}
.tip.current {{ fill: {orange} }}
.tip.faded {{ fill: {grey} }}
text.faded, text.axis {{ fill: {dim} }}
text.axis, text.note {{ font-size: 12px }}
"""
COLOURS = {  # by day and by night
    "sheet": ("#ffffff", "#161b22"),
    "rim": ("#d8dee4", "#30363d"),
    "ink": ("#1f2328", "#e6edf3"),
    "dim": ("#656d76", "#9aa4af"),
    "plain": ("#ffffff", "#1c222b"),
    "line": ("#57606a", "#8b949e"),
    "blue": ("#0b62c4", "#6cb6ff"),
    "blue_fill": ("#d3e8ff", "#173a63"),
    "orange": ("#c45500", "#ffa657"),
    "orange_fill": ("#ffe0b8", "#5c3510"),
    "grey": ("#afb8c1", "#545d68"),
    "grey_fill": ("#e1e5ea", "#363d47"),
}

Point = tuple[float, float]
Items = Iterable[Any]


class Drawing(NamedTuple):
    width: float
    height: float
    elements: list[svg.Element]


Panel = tuple[str, Drawing]  # with its title


class Tones:
    """Blue is for what is marked, orange for what happens now, and grey for what is ruled out."""

    def __init__(self, marked: Items = (), current: Items = (), faded: Items = ()) -> None:
        lists = {"faded": faded, "marked": marked, "current": current}
        self.tones = {self._key(item): tone for tone, items in lists.items() for item in items}

    def of(self, *names: object) -> str:
        """Return the tone of a thing, under any of its names."""
        return next(filter(None, (self.tones.get(self._key(name)) for name in names)), "plain")

    def _key(self, item: object) -> tuple[str, ...]:
        return tuple(map(str, item)) if isinstance(item, list | tuple) else (str(item),)


def words(value: object) -> str:
    return "∞" if value == math.inf else shorten(printable(str(value)), 60)


def width_of(values: Items, least: float) -> int:
    return math.ceil(max([least, *(LETTER * len(words(value)) + 12 for value in values)]))


def text(x: float, y: float, value: object, *styles: str) -> svg.Text:
    """Centred on the point."""
    content = html.escape(words(value))
    return svg.Text(x=round(x), y=round(y + 5), text=content, class_=list(styles) or None)


def box(x: float, y: float, width: float, height: float, tone: str, radius: int = 0) -> svg.Rect:
    x, y, width, height = map(round, (x, y, width, height))
    return svg.Rect(x=x, y=y, width=width, height=height, rx=radius or None, class_=["box", tone])


def curve(points: Sequence[Point], *styles: str) -> svg.Path:
    """Draw from the first point, by cubic pieces of three points each."""
    start, *rest = [(round(x), round(y)) for x, y in points]
    pieces = [svg.C(*rest[i], *rest[i + 1], *rest[i + 2]) for i in range(0, len(rest), 3)]
    return svg.Path(d=[svg.M(*start), *pieces], class_=["line", *styles])


def line(start: Point, end: Point, *styles: str) -> svg.Line:
    x1, y1, x2, y2 = map(round, (*start, *end))
    return svg.Line(x1=x1, y1=y1, x2=x2, y2=y2, class_=["line", *styles])


def tip(base: Point, end: Point, tone: str) -> svg.Polygon:
    across, down = (base[1] - end[1]) / 2.2, (end[0] - base[0]) / 2.2
    corners = end, (base[0] + across, base[1] + down), (base[0] - across, base[1] - down)
    points = [svg.Point(round(x, 1), round(y, 1)) for x, y in corners]
    return svg.Polygon(points=points, class_=["tip", tone])


def sheet(panels: Sequence[Panel], columns: int = 1) -> str:
    """Return a whole SVG file, with the panels in rows."""
    widths = [
        max(width_of([title], drawing.width) for title, drawing in panels[column::columns])
        for column in range(min(columns, len(panels)))
    ]
    elements: list[svg.Element] = []
    top: float = MARGIN
    for start in range(0, len(panels), columns):
        row, left = panels[start : start + columns], MARGIN
        top += TITLE * any(title for title, _ in row)
        for (title, drawing), width in zip(row, widths, strict=False):
            elements += [text(left + width / 2, top - 18, title)] if title else []
            place = svg.Translate(round(left + (width - drawing.width) / 2), round(top))
            elements.append(svg.G(transform=[place], elements=drawing.elements))
            left += width + GAP
        top += max(drawing.height for _, drawing in row) + GAP
    return _document(
        sum(widths) + GAP * (len(widths) - 1) + 2 * MARGIN, top - GAP + MARGIN, elements
    )


def _document(width: float, height: float, elements: list[svg.Element]) -> str:
    width, height = round(width), round(height)
    day, night = (RULES.format(**{k: v[i] for k, v in COLOURS.items()}) for i in (0, 1))
    style = svg.Style(text=f"{day}@media (prefers-color-scheme: dark) {{{night}}}")
    ground = svg.Rect(x=0.5, y=0.5, width=width - 1, height=height - 1, rx=8, class_=["sheet"])
    whole = svg.SVG(
        id=SIGNATURE,
        width=width,
        height=height,
        viewBox=svg.ViewBoxSpec(0, 0, width, height),
        elements=[style, ground, *elements],
    )
    return str(whole).replace("><", ">\n<") + "\n"
