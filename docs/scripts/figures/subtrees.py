"""The figures of knapsacks on a tree, and of trees laid out in a row."""

from tracing import Run, in_a_row

from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def tree_knapsack(run: Run) -> str:
    before, last = run.after("p = parent[v]")[-1], run.after("best[p] = merged")[-1]
    p, v, m = last.p, last.v, last.m
    rows = [before.best[p], before.best[v], last.merged]
    i = next(i for i in range(1, m + 1) if rows[0][i] + rows[1][m - i] == rows[2][m])
    left = [f"best[{p}]", f"best[{v}]", "merged"]
    table = grid(rows, range(m + 1), left, marked=[(0, i), (1, m - i)], current=[(2, m)])
    values = dict(enumerate(run.rows[2], 1))
    return in_a_row([("value", tree(values, run.list_edges_down(), notes=values)), ("", table)])


def subtree_ranges(run: Run) -> str:
    first, last, asked = run.end.first, run.end.last, run.rows[3][1]
    order = sorted(run.list_vertices(), key=lambda v: first[v])
    inside = order[first[asked] - 1 : last[asked]]
    notes = {v: f"{first[v]}/{last[v]}" for v in order}
    drawing = tree(run.list_vertices(), run.list_edges_down(), notes=notes, marked=inside)
    rows = [order, [run.rows[2][v - 1] for v in order]]
    cells = [(i, first[v] - 1) for i in (0, 1) for v in inside]
    table = grid(rows, run.list_vertices(), ["v", "value"], marked=cells)
    return in_a_row([("first/last", drawing), ("", table)])


def tour_ancestor(run: Run) -> str:
    end, top = run.end, int(run.output)
    drawing = tree(run.list_vertices(), run.list_edges_down(), marked=[end.a, end.b], current=[top])
    cells = [(i, j) for i in (0, 1) for j in range(end.left, end.right + 1)]
    table = grid(
        [end.tour, [end.depth[v] for v in end.tour]],
        range(len(end.tour)),
        ["tour", "depth"],
        marked=cells,
        current=[(i, j) for i, j in cells if end.tour[j] == top],
    )
    return in_a_row([("", drawing), ("", table)])


def centroids(run: Run) -> str:
    found, panels = run.output.split(), []
    for name, values in ("below", run.end.below), ("largest", run.end.largest):
        notes = {v: values[v] for v in run.list_vertices()}
        panels.append((name, tree(notes, run.list_edges_down(), notes=notes, current=found)))
    return in_a_row(panels)
