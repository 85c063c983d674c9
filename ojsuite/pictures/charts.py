"""Grids, bars and intervals. Each takes the lists `marked`, `current` and `faded`."""

import math
from collections.abc import Sequence
from typing import Any

import svg

from ojsuite.pictures import canvas
from ojsuite.pictures.canvas import Drawing, Items, Point, Tones, box, line, text, width_of

CELL, LABEL, TALLEST, AXIS, LANE = 32, 20, 110, 520, 28
Cell = Sequence[int]  # its row and column, from 0


def grid(
    rows: Sequence[Sequence[object]],
    top: Sequence[object] = (),
    left: Sequence[object] = (),
    arrows: Sequence[tuple[Cell, Cell]] = (),
    **tones: Items,
) -> Drawing:
    """`top` and `left` label the columns and the rows. A cell that is None is left out."""
    toned, values = Tones(**tones), [value for row in rows for value in row if value is not None]
    wide, high = width_of([*values, *top], CELL), CELL
    if arrows:  # they need room between the numbers
        wide, high = wide + 14, high + 12
    x0, y0 = width_of(left, 0), LABEL if top else 0

    def centre(cell: Cell) -> Point:
        return x0 + wide * (cell[1] + 0.5), y0 + high * (cell[0] + 0.5)

    elements: list[svg.Element] = []
    elements += [text(centre((0, j))[0], 7, name, "axis") for j, name in enumerate(top)]
    elements += [text(x0 / 2, centre((i, 0))[1], name, "axis") for i, name in enumerate(left)]
    cells = [(i, j) for i, row in enumerate(rows) for j in range(len(row)) if row[j] is not None]
    for i, j in sorted(cells, key=lambda cell: toned.of(cell) == "current"):  # its rim is on top
        tone = toned.of((i, j))
        elements.append(box(x0 + wide * j, y0 + high * i, wide, high, tone))
        elements += [text(*centre((i, j)), rows[i][j], tone)] if rows[i][j] != "" else []
    for start, end in arrows:
        is_arched = start[0] == end[0] and abs(start[1] - end[1]) > 1
        elements += _arrow(centre(start), centre(end), is_arched)
    return Drawing(x0 + wide * max(map(len, rows)), y0 + high * len(rows), elements)


def _arrow(start: Point, end: Point, is_arched: bool) -> list[svg.Element]:
    """It keeps clear of the number at each end, and an arch of those between."""

    def towards(point: Point, target: Point, distance: float) -> Point:
        share = distance / math.dist(point, target)
        return point[0] + share * (target[0] - point[0]), point[1] + share * (target[1] - point[1])

    if is_arched:
        bends = (start[0], start[1] + 19), (end[0], end[1] + 19)
        bends = towards(bends[0], bends[1], 16), towards(bends[1], bends[0], 24)
    else:
        bends = towards(start, end, 14), towards(end, start, 21)
    head = towards(end, bends[1], 12)
    base = towards(head, bends[1], 7)
    shaft = canvas.curve([towards(start, bends[0], 12), *bends, base], "current", "thin")
    return [shaft, canvas.tip(base, head, "current")]


def bars(values: Sequence[float], first: int = 1, **tones: Items) -> Drawing:
    """They are numbered from `first`, in the picture and in the tones."""
    toned, wide = Tones(**tones), width_of(values, CELL)
    high, low = max(0, *values), min(0, *values)
    scale = TALLEST / ((high - low) or 1)
    ground = LABEL + high * scale
    bottom = ground - low * scale + (LABEL if low < 0 else 0)
    elements: list[svg.Element] = [line((0, ground), (wide * len(values), ground))]
    for i, value in enumerate(values):
        x, end, tone = wide * (i + 0.5), ground - value * scale, toned.of(first + i)
        elements.append(box(x - wide / 2 + 3, min(ground, end), wide - 6, abs(ground - end), tone))
        elements.append(text(x, end + (11 if value < 0 else -11), value, tone))
        elements.append(text(x, bottom + 12, first + i, "axis"))
    return Drawing(wide * len(values), bottom + LABEL, elements)


def intervals(
    intervals: Sequence[Sequence[Any]] = (), points: Sequence[float] = (), **tones: Items
) -> Drawing:
    """Each interval is its two ends, and may have a label. A tone names both ends, or a point."""
    toned = Tones(**tones)
    ticks = sorted({*points, *(end for interval in intervals for end in interval[:2])})
    edge = max(width_of(ticks, CELL) / 2, 20)
    scale = min(AXIS / ((ticks[-1] - ticks[0]) or 1), 56)

    def x_of(value: float) -> float:
        return edge + (value - ticks[0]) * scale

    spill = min(scale / 2 - 2, edge) if scale > 24 else 3  # so that it covers both of its ends
    lanes: list[list[Sequence[Any]]] = []
    for one in intervals:
        free = (lane for lane in lanes if all(one[1] < a or b < one[0] for a, b, *_ in lane))
        if (lane := next(free, None)) is None:
            lanes.append(lane := [])
        lane.append(one)
    ground = LANE * len(lanes) + 8
    elements: list[svg.Element] = [line((0, ground), (x_of(ticks[-1]) + edge, ground))]
    for level, lane in enumerate(lanes):
        for start, end, *label in lane:
            x, y, tone = (
                x_of(start) - spill,
                ground - LANE * (level + 1) - 4,
                toned.of((start, end)),
            )
            width = x_of(end) + spill - x
            elements.append(box(x, y, width, LANE - 6, tone, 4))
            elements += [text(x + width / 2, y + LANE / 2 - 3, name, tone) for name in label]
    labelled = -math.inf
    for value in ticks:
        x = x_of(value)
        if value in points:
            elements.append(box(x - 6, ground - 6, 12, 12, toned.of(value), 6))
        else:
            elements.append(line((x, ground - 3), (x, ground + 3)))
        if x - labelled > width_of([value], 0) - 10:
            elements.append(text(x, ground + 17, value, "axis"))
            labelled = x
    return Drawing(x_of(ticks[-1]) + edge, ground + LABEL + 6, elements)
