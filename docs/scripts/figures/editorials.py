"""The figures of the editorials, each from a run of its problem's solution.py on the sample."""

from itertools import pairwise

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import bars, grid, intervals
from ojsuite.pictures.graphs import graph, tree


def _cells(rows: list[list[int]], *wanted: int) -> list[tuple[int, int]]:
    return [(i, j) for i, row in enumerate(rows) for j, value in enumerate(row) if value in wanted]


def _printed(run: Run) -> list[list[int]]:
    return [list(map(int, line.split())) for line in run.output.splitlines()]


def road_trees(run: Run) -> str:
    last = run.on("6 2\n1 3\n3 4\n").after("return sum")[0]
    gone = [place for place, is_there in enumerate(last.standing) if not is_there]
    places = range(last.length + 1)
    return alone(intervals(last.ranges, places, marked=set(places) - set(gone), faded=gone))


def magic_square_odd(run: Run) -> str:
    run = run.on("5\n")
    cells = [(one.row, one.column) for one in run.after("square[row][column] = value")]
    near = [(a, b) for a, b in pairwise(cells) if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1]
    return alone(grid(_printed(run), arrows=near, marked=cells[:5], current=cells[5:6]))


def max_subarray(run: Run) -> str:
    steps = run.after("best = max")
    endings = [one.ending for one in steps]
    last = endings.index(steps[-1].best) + 1
    first = max(i for i in range(1, last + 1) if i == 1 or endings[i - 2] <= 0)
    values = bars(steps[0].values, marked=range(first, last + 1))
    return in_a_row([("value", values), ("ending", bars(endings, current=[last]))])


def pave_road(run: Run) -> str:
    steps = run.after("days += ")
    levels = range(max(one.depth for one in steps))
    rows = [["" if level < one.depth else None for one in steps] for level in levels]
    starts = [(level, j) for j, one in enumerate(steps) for level in range(one.previous, one.depth)]
    return alone(grid(rows, top=[one.depth for one in steps], current=starts))


def window_minimum(run: Run) -> str:
    panels = [
        (f"i = {one.i}", bars(one.scores[: one.i + 1], 0, faded=range(one.i), marked=one.hopefuls))
        for one in run.after("result.append")[4:6]
    ]
    return in_a_row(panels)


def fill_enclosure(run: Run) -> str:
    states = run.after("result = [[")[0].result, _printed(run)
    return in_a_row(
        [
            ("", grid(rows, faded=_cells(rows, 1), marked=_cells(rows, 0), current=_cells(rows, 2)))
            for rows in states
        ]
    )


def odd_lift(run: Run) -> str:
    last = run.after("return presses")[0]
    floors = range(1, len(last.jumps) + 1)
    moves = [(v, v + way * last.jumps[v - 1]) for v in floors for way in (1, -1)]
    taken = [(one.floor + 1, one.target + 1) for one in run.after("waiting.append")]
    notes = dict(zip(floors, last.presses, strict=True))
    moves = [(a, b) for a, b in moves if b in floors]
    return alone(graph(floors, moves, True, notes=notes, marked=taken, current=[last.goal + 1]))


def stepping_stones(run: Run) -> str:
    answer, length, stones = int(run.output), run.end.length, run.end.stones
    panels = []
    for gap in (answer, answer + 1):
        kept = [0, *(one.stone for one in run.after("last = stone") if one.gap == gap), length]
        jumps = [(a, b, b - a) for a, b in pairwise(kept)]
        panels.append(
            (f"d = {gap}", intervals(jumps, [0, *stones, length], faded=stones, marked=kept))
        )
    return sheet(panels)


def binomials(run: Run) -> str:
    run = run.on("1 2\n6 2\n")
    steps = run.after("counts.append")
    rows, (n, m) = [[1], *(one.row for one in steps)], run.rows[1]
    inside = [(i, j) for i in range(n + 1) for j in range(min(i, m) + 1)]
    zeros = [cell for cell in _cells(rows, 0) if cell in inside]
    places = range(n + 1)
    counts = grid(steps[-1].counts, places, places, current=[(n, m)])
    return in_a_row(
        [("C % 2", grid(rows, places, places, marked=inside, current=zeros)), ("counts", counts)]
    )


def pawn_paths(run: Run) -> str:
    last, barred = run.after("return routes")[0], run.after("routes[i][j] = 0")
    n, m = last.n, last.m
    arrows = [((n - 1, m), (n, m)), ((n, m - 1), (n, m))]
    faded = [(one.i, one.j) for one in barred]
    return alone(
        grid(last.routes, range(m + 1), range(n + 1), arrows, faded=faded, current=[(n, m)])
    )


def edit_distance(run: Run) -> str:
    steps = run.after("above = row")
    a, b = steps[0].a, steps[0].b
    rows, path = [list(range(len(b) + 1)), *(one.row for one in steps)], [(len(a), len(b))]
    while path[0] != (0, 0):
        i, j = path[0]
        costs = {(i - 1, j - 1): int(a[i - 1] != b[j - 1]), (i - 1, j): 1, (i, j - 1): 1}
        fits = (c for c in costs if min(c) >= 0 and rows[c[0]][c[1]] + costs[c] == rows[i][j])
        path.insert(0, next(fits))
    edits = [then for (i, j), then in pairwise(path) if rows[then[0]][then[1]] > rows[i][j]]
    return alone(grid(rows, f" {b}", f" {a}", list(pairwise(path)), marked=path, current=edits))


def longest_increasing(run: Run) -> str:
    last = run.after("return positions")[0]
    values, lengths = (bars(row, 0, marked=last.positions) for row in (last.values, last.lengths))
    return in_a_row([("a", values), ("length", lengths)])


def necklace(run: Run) -> str:
    last = run.after("return max")[0]
    places = range(2 * last.n)
    rows = [[last.best[i][j] if 0 < j - i <= last.n else None for j in places] for i in places[:-1]]
    cuts = [(i, i + last.n) for i in range(last.n)]
    best = [(i, j) for i, j in cuts if rows[i][j] == int(run.output)]
    return sheet([("best", grid(rows, last.labels, last.labels[:-1], marked=cuts, current=best))])


def office_party(run: Run) -> str:
    last, guests = run.after("return max")[0], list[int]()
    for v in last.order:
        if last.boss[v] + 1 not in guests and last.present[v] > last.absent[v]:
            guests.append(v + 1)
    notes = {v + 1: f"{last.present[v]}/{last.absent[v]}" for v in last.order}
    edges = [(last.boss[v] + 1, v + 1) for v in last.order[1:]]
    return sheet([("present/absent", tree(notes, edges, notes=notes, marked=guests))])


def union_find(run: Run) -> str:
    panels = []
    for one in run.after("size[large] += "):
        edges = [(above, v) for v, above in enumerate(one.parent) if above != v]
        drawing = tree(range(len(one.parent)), edges, current=[(one.large, one.small)])
        panels.append((f"0 {one.u} {one.v}", drawing))
    return in_a_row(panels)


def spanning_tree(run: Run) -> str:
    taken, edges = [(one.x, one.y) for one in run.after("taken += 1")], run.end.edges
    others = [edge[:2] for edge in edges if edge[:2] not in taken]
    return alone(graph(range(1, run.end.n + 1), edges, marked=taken, faded=others))


def station_levels(run: Run) -> str:
    last = run.on(run.program.with_name("samples").joinpath("2.in").read_text()).after(
        "return max"
    )[0]
    vertices, trains = range(1, len(last.higher)), range(last.n + 1, len(last.higher))
    edges = [(v, target) for v in vertices for target in last.higher[v]]
    notes = {v: last.level[v] for v in vertices if v not in trains}
    labels = dict(zip(trains, "ABC", strict=True))
    return alone(graph(vertices, edges, True, labels, notes, current=trains))


def shortest_path(run: Run) -> str:
    end = run.end
    notes, path = dict(enumerate(end.distance)), list(pairwise(end.path))
    found = [(above, v) for v, above in enumerate(end.before) if (above, v) not in path]
    return alone(graph(notes, run.rows[1:], True, notes=notes, marked=found, current=path))


def popular_cows(run: Run) -> str:
    last = run.after("last = set")[0]
    cows, of = range(1, last.n + 1), last.component
    members = {c: " ".join(str(v) for v in cows if of[v] == c) for c in sorted(set(of[1:]))}
    between = sorted({(of[a], of[b]) for a, b in last.likings if of[a] != of[b]})
    whole = graph(cows, last.likings, True, current=[v for v in cows if of[v] in last.last])
    return in_a_row([("", whole), ("", graph(members, between, True, members, current=last.last))])


def busiest_stall(run: Run) -> str:
    marked, summed = run.after("load[parent[top]] -= 1")[-1], run.after("return max")[0]
    edges, stalls = [(summed.parent[v], v) for v in summed.order[1:]], summed.order
    marks = tree(stalls, edges, notes={v: f"{marked.load[v]:+}" for v in stalls})
    busiest = [summed.load.index(int(run.output))]
    sums = tree(stalls, edges, notes={v: summed.load[v] for v in stalls}, current=busiest)
    return in_a_row([("", marks), ("", sums)])


def range_add(run: Run) -> str:
    """From the lesson's template, whose nodes are those that the editorial describes."""
    template = run.program.parents[2] / "docs/lessons/templates/segment_tree.py"
    run = Run(template, "\n".join(["5 1", *run.given.splitlines()[1:3]]))
    spans = {one.node: (one.low, one.high) for one in run.after("if right < low")}
    used = [one.node for one in run.after("return total[node]") if one.left != one.right]
    labels = {v: "{}..{}: {}".format(*spans[v], run.end.total[v]) for v in sorted(spans)}
    return alone(tree(labels, [(v // 2, v) for v in labels if v > 1], labels=labels, marked=used))


def word_trie(run: Run) -> str:
    children = run.after("return children")[0].children
    edges = [(node, below) for node, row in enumerate(children) for below in row.values()]
    labels = {0: "", **{below: letter for row in children for letter, below in row.items()}}
    return alone(graph(labels, edges, True, labels, current=[0]))


def magic_square_4n(run: Run) -> str:
    rows = _printed(run.on("8\n"))
    turned = [(i, j) for i in range(8) for j in range(8) if rows[i][j] != 8 * i + j + 1]
    return alone(grid(rows, marked=turned))


def magic_square_any(run: Run) -> str:
    run = run.on("6\n")
    rows = _printed(run)
    order = [_cells(rows, value)[0] for value in range(1, 37)]
    arrows = [(order[i], order[i + 1]) for i in range(35) if i % 4 < 3]
    shaded = [(i, j) for i, j in order if (i // 2 + j // 2) % 2]
    blocks = grid(run.after("blocks = siamese")[0].blocks)
    return in_a_row([("", blocks), ("", grid(rows, arrows=arrows, marked=shaded))])


def cross_emblem(run: Run) -> str:
    quarter = run.on("2\n").after("quarter = ")[0].quarter
    places = range(len(quarter))
    rows = [[run.names["distance"](x, y) for x in places] for y in places]
    inked = [(y, x) for y in places for x in places if quarter[y][x] == "$"]
    return alone(grid(rows, places, places, marked=inked))
