"""The figures of Cartesian trees, of segment trees that keep more, and of sweep lines."""

from itertools import pairwise
from types import SimpleNamespace

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import Drawing, Tones, box, line, sheet, text
from ojsuite.pictures.graphs import tree


def _above_its_array(state: SimpleNamespace) -> Drawing:
    """Each node stands over its own place, so that left and right children can be told apart."""
    order, edges = [(state.kept[0], 0)], []
    for v, depth in order:
        children = [c for c in (state.left_of[v], state.right_of[v]) if c]
        order += [(c, depth + 1) for c in children]
        edges += [(v, c) for c in children]
    at = {v: (38 * v - 20, 46 * depth + 16) for v, depth in order}
    ground = max(y for _, y in at.values()) + 30
    tones = Tones(marked=state.kept, current=[state.i])
    drawing = Drawing(38 * state.i, ground + 8, [line(at[v], at[c]) for v, c in edges])
    for v, (x, y) in at.items():
        drawing.elements.append(box(x - 16, y - 16, 32, 32, tones.of(v), 16))
        drawing.elements.extend([text(x, y, state.a[v]), text(x, ground, v, "axis")])
    return drawing


def cartesian_tree(run: Run) -> str:
    steps = run.after("kept.append(i)")[-2:]
    return in_a_row([(f"i={one.i}", _above_its_array(one)) for one in steps])


def _spans(run: Run) -> dict[int, str]:
    return {one.node: f"{one.low}..{one.high}" for one in run.after("if low == high")}


def best_stretch(run: Run) -> str:
    spans, panels = _spans(run), []
    nodes, changed = sorted(spans), {one.node for one in run.after("if i <= middle")}
    change = run.after("tree[node] = Node(x")[0]
    for title, state, current in (
        ("total prefix suffix best", run.after("build(1, 1, n)")[0], set()),
        (f"update: i={change.i}, x={change.x}", run.end, {*changed, change.node}),
    ):
        labels = {v: " ".join(map(str, state.tree[v])) for v in nodes}
        edges = [(v // 2, v) for v in nodes[1:]]
        panels.append((title, tree(nodes, edges, labels=labels, notes=spans, current=current)))
    return sheet(panels)


def two_tags(run: Run) -> str:
    spans, panels = _spans(run), []
    nodes = sorted(spans)
    first, second, _ = run.after("answer = visit_range")
    for title, state in (
        (f"{first.left}..{first.right} += {first.plus}", first),
        (f"{second.left}..{second.right} *= {second.times}", second),
        ("pushdown(1)", [one for one in run.after("    pushdown(node") if one.node == 1][-1]),
    ):
        tagged = [v for v in nodes if (state.mul[v], state.add[v]) != (1, 0)]
        drawing = tree(
            nodes,
            [(v // 2, v) for v in nodes[1:]],
            labels={v: f"{spans[v]}: {state.total[v]}" for v in nodes},
            notes={v: f"×{state.mul[v]} +{state.add[v]}" for v in tagged},
            current=tagged,
        )
        panels.append((title, drawing))
    return sheet(panels)


def rectangle_union(run: Run) -> str:
    steps, ys, unit, margin = run.after("last_x = x"), run.end.ys, 40, 84
    ground = unit * (ys[-1] - ys[0])

    def at(x: float, y: float) -> tuple[float, float]:
        return margin + unit * (x - steps[0].x), unit * (ys[-1] - y)

    drawing = Drawing(at(steps[-1].x, 0)[0] + 8, ground + 48, [])
    add = drawing.elements.append
    for left, bottom, right, top in run.rows[1:]:
        add(box(*at(left, top), unit * (right - left), unit * (top - bottom), "marked"))
    for left, bottom, right, top in run.rows[1:]:
        corners = [(left, bottom), (left, top), (right, top), (right, bottom), (left, bottom)]
        for start, end in pairwise(corners):
            add(line(at(*start), at(*end), "marked"))
    for one in steps:
        add(line(at(one.x, ys[0]), at(one.x, ys[-1]), "current", "thin"))
        add(text(at(one.x, 0)[0], ground + 14, one.x, "axis"))
    for one, following in pairwise(steps):
        add(text(at((one.x + following.x) / 2, 0)[0], ground + 38, one.covered[1]))
    for y in ys:
        add(text(margin - 14, at(0, y)[1], y, "axis"))
    add(text(40, ground + 38, "covered[1]"))
    return alone(drawing)
