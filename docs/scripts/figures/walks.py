"""The figures of colourings, Euler paths, cuts, and walks down a tree."""

from itertools import pairwise

from tracing import Run, alone, in_a_row

from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import graph, tree


def two_sides(run: Run) -> str:
    n, root_of = run.end.n, run.names["root_of"]
    labels = {x: x if x <= n else f"¬{x - n}" for x in range(1, 2 * n + 1)}
    joins = run.after("parent[root_of(a + n)]")
    edges = [edge for one in joins for edge in [(one.a, one.b + n), (one.a + n, one.b)]]
    together = [x for x in labels if root_of(x) == root_of(1)]
    return alone(graph(labels, edges, labels=labels, marked=together))


def bellman_ford(run: Run) -> str:
    vertices = range(1, run.end.n + 1)
    rows = [[0] * run.end.n, *(one.dist[1:] for one in run.after("if not is_changed"))]
    pairs = enumerate(pairwise(rows), 1)
    lowered = [(i, j) for i, (old, new) in pairs for j in range(len(new)) if new[j] < old[j]]
    table = grid(rows, vertices, range(len(rows)), current=lowered)
    return in_a_row([("", graph(vertices, run.rows[1:], directed=True)), ("dist", table)])


def two_colours(run: Run) -> str:
    panels = []
    for one in run, run.on("5 5\n1 2\n2 3\n3 4\n4 5\n5 1\n"):
        colour, edges, vertices = one.end.colour, one.end.edges, range(1, one.end.n + 1)
        clashes = [(a, b) for a, b in edges if colour[a] == colour[b]]
        painted = [v for v in vertices if colour[v] == 1]
        panels.append((one.output.strip(), graph(vertices, edges, marked=painted, current=clashes)))
    return in_a_row(panels)


def euler_path(run: Run) -> str:
    steps = run.after("finished.append")
    rows = [[*one.walk, one.finished[-1]] for one in steps]
    written = [(i, len(row) - 1) for i, row in enumerate(rows)]
    drawing = graph(range(1, run.end.n + 1), run.rows[1:], marked=[1, steps[0].finished[0]])
    return in_a_row([("", drawing), ("walk", grid(rows, current=written))])


def cut_points(run: Run) -> str:
    end = run.end
    notes = {v: f"low={low}" for v, low in end.low.items()}
    return alone(graph(sorted(end.arrival), run.rows[1:], notes=notes, current=end.cuts))


def diameter(run: Run) -> str:
    panels = []
    for one in run.after("return max((dist"):
        far = max((far, v) for v, far in one.dist.items())[1]
        drawing = tree(
            sorted(one.dist),
            run.list_edges_down(),
            notes=one.dist,
            marked=[one.start],
            current=[far],
        )
        panels.append((f"farthest({one.start})", drawing))
    return in_a_row(panels)


def reroot(run: Run) -> str:
    vertices, panels = range(1, run.end.n + 1), []
    for name, values in ("below", run.end.below), ("total", run.end.total):
        notes = {v: values[v] for v in vertices}
        panels.append((name, tree(vertices, run.list_edges_down(), notes=notes, marked=[3])))
    return in_a_row(panels)


def down_the_tree(run: Run) -> str:
    end = run.end
    labels = {v: f"{v}: {key}" for v, key in enumerate(end.keys, 1)}
    notes = {v: f"top={end.top[v]}" for v in labels}
    erasing = [v for v in labels if end.top[v] != v]
    return alone(tree(labels, run.list_edges_down(), labels=labels, notes=notes, current=erasing))
