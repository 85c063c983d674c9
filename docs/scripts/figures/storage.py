"""The figures of tuples, multisets, bitsets, hash tables, two-ended stacks and sibling lists."""

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import Drawing, box, line, text
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def waiting_room(run: Run) -> str:
    patients = sorted(run.after("heappush(waiting")[-1].waiting)
    keys = [one.key for one in patients]
    deciding = [
        (i, next(j for j, part in enumerate(keys[i]) if part != keys[i - 1][j]))
        for i in range(1, len(keys))
    ]
    names = [one.name for one in patients]
    return alone(grid(keys, ["-urgency", "minutes", "arrival"], names, current=deciding))


def dearest_within(run: Run) -> str:
    steps = run.after("it = bisect_right")
    return alone(
        grid(
            [[*one.prices, "end()"] for one in steps],
            left=[f"x={one.x}" for one in steps],
            marked=[(i, one.it) for i, one in enumerate(steps)],
            current=[(i, one.it - 1) for i, one in enumerate(steps) if one.it],
        )
    )


def subset_sums(run: Run) -> str:
    steps, places = run.after("can |= can"), range(run.end.can.bit_length())
    rows = [[can >> j & 1 for j in places] for can in [1, *(one.can for one in steps)]]
    ones = [(i, j) for i, row in enumerate(rows) for j in places if row[j]]
    fresh = [(i, j) for i, j in ones if i and not rows[i - 1][j]]
    left = ["can", *(f"weight={one.weight}" for one in steps)]
    return alone(grid(rows, places, left, marked=ones, current=fresh))


def hash_table(run: Run) -> str:
    end, rows = run.end, []
    for entry in end.head:
        row = []
        while entry:
            row.append(f"{end.keys[entry]}: {end.counts[entry]}")
            entry = end.next_of[entry]
        rows.append(row)
    shared = [(i, j) for i, row in enumerate(rows) if len(row) > 1 for j in range(len(row))]
    return alone(grid(rows, left=[f"head[{i}]" for i in range(end.buckets)], marked=shared))


def two_stacks(run: Run) -> str:
    steps, places = [*run.after("kind, side, *rest")[1:], run.end], range(run.end.room)
    rows = [["" if s.left_top < j < s.right_top else s.cells[j] for j in places] for s in steps]
    return alone(
        grid(
            rows,
            places,
            [" ".join(map(str, row)) for row in run.rows[1:]],
            marked=[(i, j) for i, one in enumerate(steps) for j in places if j <= one.left_top],
            current=[(i, j) for i, one in enumerate(steps) for j in places if j >= one.right_top],
        )
    )


def child_sibling(run: Run) -> str:
    end = run.end
    nodes, depth = range(1, end.n + 1), {1: 0}
    at, x = {}, 16
    for before, v in zip([0, *end.order], end.order, strict=False):
        depth[v] = depth.get(end.parent[v], -1) + 1
        x += 56 * (end.first_child[before] != v and v != 1)
        at[v] = x, 16 + 64 * depth[v]
    links = Drawing(x + 16, 64 * max(depth.values()) + 32, [])
    for pointer, tone in (end.first_child, "marked"), (end.next_sibling, "current"):
        links.elements.extend(line(at[v], at[pointer[v]], tone) for v in nodes if pointer[v])
    for v, (x, y) in at.items():
        links.elements.extend([box(x - 16, y - 16, 32, 32, "plain", 16), text(x, y, v)])
    family = tree(nodes, [(end.parent[v], v) for v in nodes[1:]])
    return in_a_row([("parent", family), ("first_child, next_sibling", links)])
