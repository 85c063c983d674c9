"""The figures of backtracking, flooding, BFS and binary search."""

from types import SimpleNamespace

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def combinations(run: Run) -> str:
    calls = [tuple(one.chosen) for one in run.after("if len(chosen) == k")]
    names = {call: " ".join(map(str, call)) or "-" for call in calls}
    edges = [(names[call[:-1]], names[call]) for call in calls[1:]]
    whole = [names[call] for call in calls if len(call) == run.end.k]
    dead = set(names.values()) - {*whole, *(parent for parent, _ in edges)}
    return alone(tree(names.values(), edges, marked=whole, faded=dead))


def is_prime(run: Run) -> str:
    steps = run.after("while d * d <= n")
    n, last = steps[0].n, len(steps) - 1
    rows = [[one.d for one in steps], [one.d**2 for one in steps], [n % o.d for o in steps[:-1]]]
    return alone(grid(rows, left=["d", "d * d", f"{n} % d"], current=[(1, last)]))


def _board(state: SimpleNamespace, values: list[list[int]], unset: int) -> list[list[object]]:
    return [
        [
            "#" if cell == "#" else "" if value == unset else value
            for cell, value in zip(*two, strict=True)
        ]
        for two in zip(state.board, values, strict=True)
    ]


def _cells(rows: list[list[object]], *wanted: object) -> list[tuple[int, int]]:
    return [(i, j) for i, row in enumerate(rows) for j, value in enumerate(row) if value in wanted]


def flood_fill(run: Run) -> str:
    panels = []
    for one in run.after("flood((i, j), regions)"):
        rows = _board(one, one.region, 0)
        drawing = grid(
            rows,
            faded=_cells(rows, "#"),
            marked=_cells(rows, *range(one.regions)),
            current=_cells(rows, one.regions),
        )
        panels.append((f"flood({one.i}, {one.j}, {one.regions})", drawing))
    return in_a_row(panels)


def bfs(run: Run) -> str:
    """Each panel is the moment when all that wait are equally far."""
    panels = {}
    for one in run.after("row, column = waiting.popleft()"):
        far, rows = one.steps[one.row][one.column], _board(one, one.steps, -1)
        waiting = [(one.row, one.column), *one.waiting]
        done = _cells(rows, *range(far))
        if far and far not in panels:
            drawing = grid(rows, faded=_cells(rows, "#"), marked=done, current=waiting)
            panels[far] = f"steps = {far}", drawing
    return sheet(list(panels.values()), 3)


def count_below(run: Run) -> str:
    steps = run.after("middle = (yes + no)")
    places = [(i, j, one) for i, one in enumerate(steps) for j in range(run.end.n)]
    return alone(
        grid(
            [one.a for one in steps],
            top=range(run.end.n),
            left=[f"yes={one.yes} no={one.no}" for one in steps],
            marked=[(i, j) for i, j, one in places if j <= one.yes],
            faded=[(i, j) for i, j, one in places if j >= one.no],
            current=[(i, one.middle) for i, one in enumerate(steps)],
        )
    )


def cut_ropes(run: Run) -> str:
    steps, lengths = run.after("middle = (yes + no)"), range(1, max(run.end.ropes) + 1)
    pieces = [sum(rope // length for rope in run.end.ropes) for length in lengths]
    places = [(i, length, one) for i, one in enumerate(steps) for length in lengths]
    drawing = grid(
        [[pieces[x - 1] if x == one.middle else "" for x in lengths] for one in steps],
        top=lengths,
        left=[f"yes={one.yes} no={one.no}" for one in steps],
        marked=[(i, length - 1) for i, length, one in places if length <= one.yes],
        faded=[(i, length - 1) for i, length, one in places if length >= one.no],
        current=[(i, one.middle - 1) for i, one in enumerate(steps)],
    )
    return alone(drawing)


def count_sums(run: Run) -> str:
    calls, edges = run.after("if i == n"), []
    for number, call in enumerate(calls[1:], 1):
        caller = max(k for k in range(number) if calls[k].i == call.i - 1)
        edges.append((caller, number, f"+{call.total - calls[caller].total}"))
    labels = {number: call.total for number, call in enumerate(calls)}
    good = [
        number for number, call in enumerate(calls) if (call.i, call.total) == (call.n, call.wanted)
    ]
    return sheet([("total", tree(labels, edges, labels=labels, marked=good))])


def no_neighbours(run: Run) -> str:
    calls = ["".join(map(str, one.order)) or "-" for one in run.after("if len(order) == n")]
    edges = [(call[:-1] or "-", call) for call in calls[1:]]
    whole = [call for call in calls if len(call) == run.end.n]
    dead = set(calls) - {*whole, *(parent for parent, _ in edges)}
    return alone(tree(calls, edges, marked=whole, faded=dead))


def next_order(run: Run) -> str:
    end, (swapped,) = run.end, run.after("a[tail - 1], a[larger] =")
    tail = [(i, j) for i in (0, 2) for j in range(end.tail, end.n)]
    pair = [(1, end.tail - 1), (1, end.larger)]
    rows = [run.rows[1], swapped.a, end.a]
    return alone(grid(rows, left=["tail", "swap", "reverse"], marked=tail, current=pair))


def both_ends(run: Run) -> str:
    steps, end = run.after("steps += 1"), run.end
    near, far = ([sorted(one.layer[side]) for one in steps if one.side == side] for side in (0, 1))
    rows = [[end.start], *near, *far[::-1], [end.goal]]
    cells = [(i, j) for i, row in enumerate(rows) for j in range(len(row))]
    shared = [(i, j) for i, j in cells if rows[i][j] in end.layer[0] & end.layer[1]]
    left = ["start", *range(1, len(near) + 1), *range(len(far), 0, -1), "goal"]
    return alone(grid(rows, left=left, marked=[(0, 0), (len(rows) - 1, 0)], current=shared))


def halves(run: Run) -> str:
    rows = [run.end.firsts, run.end.seconds]
    cells = [(i, j) for i in (0, 1) for j in range(len(rows[i]))]
    paired = [(i, j) for i, j in cells if run.end.wanted - rows[i][j] in rows[1 - i]]
    return alone(grid(rows, left=["firsts", "seconds"], marked=paired))
