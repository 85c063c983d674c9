"""The figures of quicksort, heapsort and radix sort."""

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def quicksort(run: Run) -> str:
    steps = [one for one in run.after("while i <= last") if one.i > one.last]
    rows, places = list(enumerate(steps, 1)), range(run.end.n)
    return alone(
        grid(
            [run.rows[1], *(one.a for one in steps)],
            top=places,
            left=["a", *(f"pivot={one.pivot}" for one in steps)],
            faded=[(i, j) for i, one in rows for j in places if not one.low <= j <= one.high],
            marked=[(i, j) for i, one in rows for j in range(one.low, one.first)],
            current=[(i, j) for i, one in rows for j in range(one.first, one.last + 1)],
        )
    )


def heapsort(run: Run) -> str:
    n, panels = run.end.n, []
    swapped, sunk = run.after("a[1], a[last] =")[0], run.after("sift_down(1, last")[0]
    for title, state, count in (
        ("sift_up", run.after("    sift_up(i)")[-1], n),
        (f"swap(a[1], a[{n}])", swapped, n - 1),
        ("sift_down", sunk, n - 1),
    ):
        nodes = range(1, n + 1)
        drawing = tree(
            nodes,
            [(v // 2, v) for v in nodes[1:]],
            labels={v: state.a[v] for v in nodes},
            current=[state.a.index(swapped.a[1])],
            faded=[*nodes[count:], *((v // 2, v) for v in nodes[count:])],
        )
        panels.append((title, drawing))
    return in_a_row(panels)


def radix_sort(run: Run) -> str:
    panels = []
    for one in run.after("a = [value for bucket"):
        depth = range(max(map(len, one.buckets)))
        rows = [[bucket[i] if i < len(bucket) else None for bucket in one.buckets] for i in depth]
        panels.append((f"unit={one.unit}", grid(rows, range(one.BASE))))
    return sheet(panels)
