"""The figures of the first chapters: arrays, sums, greedy choices and containers."""

from ctypes import c_int32
from itertools import pairwise

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import bars, grid, intervals
from ojsuite.pictures.graphs import tree


def total(run: Run) -> str:
    steps = run.after("total += ")
    rows = [[one.word, one.total, c_int32(one.total).value] for one in steps]
    wrong = [(i, 2) for i, (_, right, wrapped) in enumerate(rows) if right != wrapped]
    return alone(grid(rows, top=["value", "long long", "int"], current=wrong))


def marks(run: Run) -> str:
    steps, values = run.after("times[value] += 1"), range(max(run.rows[1]) + 1)
    rows = [one.times[: len(values)] for one in steps]
    now = [(i, one.value) for i, one in enumerate(steps)]
    left = [f"value={one.value}" for one in steps]
    return sheet([("times", grid(rows, top=values, left=left, current=now))])


def spiral(run: Run) -> str:
    steps = run.after("table[row][column] = number")
    cells = [(one.row, one.column) for one in steps]
    turns = [cells[i] for i, (one, then) in enumerate(pairwise(steps)) if one.way != then.way]
    top, left = range(run.end.m), range(run.end.n)
    return alone(grid(run.end.table, top, left, list(pairwise(cells)), marked=turns))


def sort_records(run: Run) -> str:
    before, after = run.after("pupils.append")[-1].pupils, run.end.pupils
    ages = [age for _, age in after]
    tied = [(i, 0) for i, age in enumerate(ages) if ages.count(age) > 1]
    top = "name", "age"
    return in_a_row([("pupils", grid(before, top)), ("sort", grid(after, top, marked=tied))])


def prefix_sums(run: Run) -> str:
    end = run.end
    return alone(
        grid(
            [[None, *run.rows[1]], end.total],
            top=range(end.n + 1),
            left=["value", "total"],
            marked=[(0, i) for i in range(end.left, end.right + 1)],
            current=[(1, end.left - 1), (1, end.right)],
        )
    )


def largest_rise(run: Run) -> str:
    steps, values = run.after("best = max"), run.end.values
    high = next(i for i, one in enumerate(steps, 1) if one.best == run.end.best)
    low = values.index(steps[high - 1].lowest)
    rows = [[None, *(one.lowest for one in steps)], [None, *(one.best for one in steps)]]
    table = grid([values, *rows], left=["value", "lowest", "best"], current=[(2, high)])
    return in_a_row([("", bars(values, marked=[low + 1], current=[high + 1])), ("", table)])


def differences(run: Run) -> str:
    steps = run.after("step[right + 1] -= x")
    rows = [*(one.step[1:] for one in steps), run.end.values[1:]]
    left = [*(f"step: {one.left}..{one.right} +{one.x}" for one in steps), "value"]
    changed = [(i, j) for i, one in enumerate(steps) for j in (one.left - 1, one.right)]
    sums = [(len(steps), j) for j in range(run.end.n)]
    return alone(grid(rows, range(1, run.end.n + 2), left, current=changed, marked=sums))


def rectangle_sums(run: Run) -> str:
    end = run.end
    top, left = range(end.m + 1), range(end.n + 1)
    inside = [(i - 1, j - 1) for i in (end.top, end.bottom) for j in (end.left, end.right)]
    added = [(end.bottom, end.right), (end.top - 1, end.left - 1)]
    taken = [(end.top - 1, end.right), (end.bottom, end.left - 1)]
    values = grid(run.rows[1 : end.n + 1], top[1:], left[1:], marked=inside)
    return in_a_row(
        [("value", values), ("total", grid(end.total, top, left, marked=added, current=taken))]
    )


def quickest_first(run: Run) -> str:
    steps = run.after("now += one")
    rows = [[""] * (one.now - one.one) + [one.one] * one.one for one in steps]
    cells = [(i, j) for i, row in enumerate(rows) for j in range(len(row))]
    waits = [(i, j) for i, j in cells if rows[i][j] == ""]
    left = [f"waited={one.waited}" for one in steps]
    return alone(grid(rows, range(1, run.end.now + 1), left, marked=cells, current=waits))


def two_pointers(run: Run) -> str:
    steps = run.after("if a[low] + a[high]")
    counts = [*(one.pairs for one in steps[1:]), run.end.pairs]
    places = [(i, j, one) for i, one in enumerate(steps) for j in range(run.end.n)]
    return alone(
        grid(
            [one.a for one in steps],
            left=[f"pairs={count}" for count in counts],
            current=[(i, j) for i, j, one in places if j in (one.low, one.high)],
            faded=[(i, j) for i, j, one in places if not one.low <= j <= one.high],
        )
    )


def counting_out(run: Run) -> str:
    steps = run.after("ring.append")[:6]
    is_out = [(i + 1) % (run.end.k - 1) == 0 for i in range(len(steps))]
    rows = [list(range(1, run.end.n + 1)), *(list(one.ring) for one in steps)]
    moved = [(i, len(rows[i]) - 1) for i in range(1, len(rows))]
    out = [(i, 0) for i, leaves in enumerate(is_out, 1) if leaves]
    return sheet([("ring", grid(rows, top=["front"], marked=moved, current=out))])


def brackets(run: Run) -> str:
    stacks = [one.unclosed for one in run.after("unclosed.")]
    height = max(map(len, stacks))
    rows = [[one[i] if i < len(one) else None for one in stacks] for i in reversed(range(height))]
    tops = [(height - len(one), j) for j, one in enumerate(stacks) if one]
    rows += [[None] * len(stacks), list(run.given.strip())]
    return alone(grid(rows, left=[*[""] * (height - 1), "stack", "", "c"], marked=tops))


def smallest_first(run: Run) -> str:
    pushes, pops = run.after("heappush(")[-2:], run.after("heappop(")[:1]
    panels = []
    for one in pushes + pops:
        edges = [(one.heap[(i - 1) // 2], one.heap[i]) for i in range(1, len(one.heap))]
        title = f"push({one.value})" if one.value else "pop()"
        panels.append((title, tree(one.heap, edges, marked=one.heap[:1], current=[one.value])))
    return in_a_row(panels)


def window_maximum(run: Run) -> str:
    steps = run.after("if i + 1 >= width")
    rows = [one.a[: one.i + 1] for one in steps]
    return alone(
        grid(
            rows,
            top=range(run.end.n),
            left=[f"i={one.i}" for one in steps],
            faded=[(i, j) for i in range(len(rows)) for j in range(i + 1)],
            marked=[(one.i, j) for one in steps for j in one.kept],
            current=[(one.i, one.kept[0]) for one in steps if one.i + 1 >= one.width],
        )
    )


def ranks(run: Run) -> str:
    end = run.end
    values = grid([end.values], top=range(1, len(end.values) + 1))
    ranked = grid([end.a, end.ranks], left=["a", "rank"], marked=[(1, j) for j in range(end.n)])
    return sheet([("values", values), ("", ranked)])


def fenwick(run: Run) -> str:
    cells, n = run.after("add(i, value)")[-1].tree, run.end.n
    blocks = [(i - (i & -i) + 1, i, cells[i]) for i in range(1, n + 1)]
    read = [blocks[one.i - 1][:2] for one in run.after("total += tree[i]")]
    _, place, x = run.rows[-1]
    raised = [one.i for one in run.after("tree[i] += x") if one.x == x]
    changed = [(start, end, run.end.tree[end]) for start, end, _ in blocks]
    return sheet(
        [
            (f"sum_up_to({read[0][1]})", intervals(blocks, marked=read)),
            (f"add({place}, {x})", intervals(changed, current=[blocks[i - 1][:2] for i in raised])),
        ]
    )


def segment_tree(run: Run) -> str:
    states = [run.after("visit_range(1, 1, n, i, i")[-1], *run.after("answer = ")]
    spans = {one.node: (one.low, one.high) for one in run.after("if right < low")}
    nodes, panels = sorted(spans), []
    for state, (kind, *words) in zip(states, [[0], *run.rows[2:]], strict=True):
        inside = [v for v in nodes if words and words[0] <= spans[v][0] and spans[v][1] <= words[1]]
        drawing = tree(
            nodes,
            [(v // 2, v) for v in nodes[1:]],
            labels={v: "{}..{}: {}".format(*spans[v], state.total[v]) for v in nodes},
            notes={v: f"+{state.owed[v]}" for v in nodes if state.owed[v] and 2 * v in nodes},
            **{"current" if kind == 1 else "marked": [v for v in inside if v // 2 not in inside]},
        )
        panels.append((["", "{}..{} += {}", "sum {}..{}"][kind].format(*words), drawing))
    return sheet(panels)


def rings(run: Run) -> str:
    steps, n = run.after("inside = min"), run.end.n
    distances = [[one.inside for one in steps[i * n : i * n + n]] for i in range(n)]
    even = [(one.i, one.j) for one in steps if one.inside % 2 == 0]
    picture = grid([list(row) for row in run.output.split()], marked=even)
    return in_a_row([("inside", grid(distances, marked=even)), ("", picture)])


def rectangle_adds(run: Run) -> str:
    n, m, panels = run.end.n, run.end.m, []
    for title, state in ("step", run.after("step[bottom + 1][right + 1]")[-1]), ("value", run.end):
        rows = [row[1 : m + 1] for row in state.step[1 : n + 1]]
        cells = [(i, j) for i in range(n) for j in range(m)]
        raised, lowered = ([(i, j) for i, j in cells if rows[i][j] * sign > 0] for sign in (1, -1))
        drawing = grid(rows, range(1, m + 1), range(1, n + 1), marked=raised, current=lowered)
        panels.append((title, drawing))
    return in_a_row(panels)


def longest_within(run: Run) -> str:
    steps = run.after("longest = max")
    inside = [(i, j) for i, one in enumerate(steps) for j in range(one.left, one.right + 1)]
    left = [f"total={one.total}" for one in steps]
    return alone(grid([one.a for one in steps], left=left, marked=inside))


def linked_list(run: Run) -> str:
    states = [run.after("join(x, (x + 1)")[-1], *run.after("join(before[x]"), run.end]
    rows = [one.after for one in states]
    pairs = enumerate(pairwise(rows), 1)
    changed = [(i, j) for i, (old, new) in pairs for j in range(len(new)) if old[j] != new[j]]
    left = ["", f"- {run.end.x}", f"+ {run.end.x}"]
    return sheet([("after", grid(rows, range(run.end.n + 1), left, current=changed))])
