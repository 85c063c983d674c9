"""The figures of dynamic programming and of strings."""

from collections.abc import Callable
from itertools import pairwise

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import graph

Cell = tuple[int, int]


def _walk_back(cell: Cell, before: Callable[[int, int], Cell | None]) -> list[Cell]:
    earlier = before(*cell)
    return [*_walk_back(earlier, before), cell] if earlier else [cell]


def best_path(run: Run) -> str:
    best = [row[1:] for row in run.end.best[1:]]

    def before(i: int, j: int) -> Cell | None:
        cells = [cell for cell in ((i - 1, j), (i, j - 1)) if min(cell) >= 0]
        return max(cells, key=lambda cell: best[cell[0]][cell[1]], default=None)

    path = _walk_back((run.end.n - 1, run.end.m - 1), before)
    cells = [(i, j) for i in range(run.end.n) for j in range(run.end.m)]
    arrows = [(start, cell) for cell in cells if (start := before(*cell))]
    top, left = range(1, run.end.m + 1), range(1, run.end.n + 1)
    table = grid(best, top, left, arrows, marked=path)
    return in_a_row([("coins", grid(run.rows[1:], top, left, marked=path)), ("best", table)])


def zero_one_knapsack(run: Run) -> str:
    items, room = run.rows[1:], run.end.room
    finished = [one.best for one in run.after("best[t] = max") if one.t == one.weight]
    rows = [[0] * (room + 1), *finished]

    def before(i: int, t: int) -> Cell | None:
        return (i - 1, t - items[i - 1][0] * (rows[i][t] > rows[i - 1][t])) if i else None

    path = _walk_back((len(items), room), before)
    left = ["", *(f"weight={weight} value={value}" for weight, value in items)]
    return alone(grid(rows, range(room + 1), left, list(pairwise(path)), marked=path))


def fewest_coins(run: Run) -> str:
    amount, coins = run.end.amount, run.rows[1]
    rows = [one.fewest for one in run.after("fewest[x] = min") if one.x == amount]

    def before(i: int, x: int) -> Cell | None:
        if i and rows[i][x] == rows[i - 1][x]:
            return (i - 1, x) if x else None
        return (i, x - coins[i]) if x else None

    path = _walk_back((len(coins) - 1, amount), before)
    left = [f"coin={coin}" for coin in coins]
    return alone(grid(rows, range(amount + 1), left, list(pairwise(path)), marked=path))


def common_subsequence(run: Run) -> str:
    a, b, table = run.end.a, run.end.b, run.end.longest

    def before(i: int, j: int) -> Cell | None:
        if not i or not j:
            return None
        if a[i - 1] == b[j - 1]:
            return i - 1, j - 1
        return (i - 1, j) if table[i - 1][j] >= table[i][j - 1] else (i, j - 1)

    path = _walk_back((len(a), len(b)), before)
    equal = [(i, j) for i, j in path[1:] if a[i - 1] == b[j - 1]]
    return alone(grid(table, f" {b}", f" {a}", list(pairwise(path)), marked=path, current=equal))


def rising_lengths(run: Run) -> str:
    steps = run.after("lengths.append")
    drawing = grid(
        [one.tails for one in steps],
        top=range(1, len(run.end.tails) + 1),
        left=[f"value={one.value}" for one in steps],
        current=[(i, one.below) for i, one in enumerate(steps)],
    )
    return sheet([("tails", drawing)])


def join_neighbours(run: Run) -> str:
    n, cost = run.end.n, run.end.cost
    places = range(1, n + 1)
    rows = [[cost[i][j] if i <= j else None for j in places] for i in places]
    panels = []
    for k in range(1, n):
        parts = [(0, k - 1), (k, n - 1)]
        drawing = grid(rows, places, places, marked=parts, current=[(0, n - 1)])
        panels.append((f"k={k}: {cost[1][k]} + {cost[k + 1][n]}", drawing))
    return in_a_row(panels)


def assign_jobs(run: Run) -> str:
    n, cheapest, price = run.end.n, run.end.cheapest, run.end.price
    steps = [
        (one.mask ^ (1 << job), one.mask, price[one.worker][job])
        for one in run.after("cheapest[mask] = min")
        for job in one.jobs
    ]
    drawing = graph(
        range(1 << n),
        steps,
        directed=True,
        labels={mask: f"{mask:0{n}b}: {cheapest[mask]}" for mask in range(1 << n)},
        marked=[(a, b) for a, b, cost in steps if cheapest[a] + cost == cheapest[b]],
        current=[(1 << n) - 1],
    )
    return alone(drawing)


def trie(run: Run) -> str:
    child, words = run.end.child, run.end.words
    edges = [(node, below, c) for node, row in enumerate(child) for c, below in row.items()]
    asked = [one.node for one in run.after("node = child[node][c]") if hasattr(one, "prefix")]
    path = [0, *asked[: len(run.rows[2][0])]]
    labels = {node: count or "" for node, count in enumerate(words)}
    marked = [*path[1:], *pairwise(path)]
    return alone(graph(range(len(child)), edges, True, labels, marked=marked, current=path[-1:]))


def prefix_function(run: Run) -> str:
    """The letter at which a border is first given up for a shorter one that is not empty."""
    s, fall = run.end.s, next(one for one in run.after("k = border[k - 1]") if one.k)
    i, tries = fall.i, (fall.border[fall.i - 1], fall.k)
    rows = [run.end.border, list(s), *([None] * (i - k) + list(s[: k + 1]) for k in tries)]
    drawing = grid(
        rows,
        top=range(len(s)),
        left=["border", "s", *(f"k={k}" for k in tries)],
        marked=[(row, j) for row, k in enumerate(tries, 2) for j in range(i - k, i)],
        faded=[(2, i)],
        current=[(0, i), (1, i), (3, i)],
    )
    return alone(drawing)


def z_function(run: Run) -> str:
    """The first position that takes over a count from its twin."""
    s, now = run.end.s, next(o for o in run.after("z[i] = min") if o.z[o.i])
    window = range(now.left, now.right)
    rows = [run.end.z, list(s), [None] * now.left + list(s[: len(window)])]
    drawing = grid(
        rows,
        top=range(len(s)),
        left=["z", "s", f"l={now.left} r={now.right}"],
        arrows=[((0, now.i - now.left), (0, now.i))],
        marked=[(row, j) for row in (1, 2) for j in window],
        current=[(0, now.i)],
    )
    return alone(drawing)


def kings(run: Run) -> str:
    legal, last = run.end.legal, run.end.rows
    steps = [one for one in run.after("ways[row][mask] = ") if (one.row, one.mask) == (last, 1)]
    drawing = grid(
        [[row[mask] for mask in legal] for row in run.end.ways],
        top=[f"{mask:0{run.end.columns}b}" for mask in legal],
        left=[f"row={row}" for row in range(last + 1)],
        marked=[(last - 1, legal.index(one.above)) for one in steps],
        current=[(last, legal.index(1))],
    )
    return sheet([("ways", drawing)])


def remembered(run: Run) -> str:
    steps = run.after("longest[i] = best")
    rows = [run.end.a, *([value or "" for value in one.longest] for one in steps)]
    fresh = [(row, one.i) for row, one in enumerate(steps, 1)]
    return alone(grid(rows, left=["a", "longest"], current=fresh))


def manacher(run: Run) -> str:
    starts = run.after("r = min(radius")
    one = next(one for one in starts if one.r > 0)
    known = [(0, j) for j in range(2 * one.centre - one.last, one.last + 1)]
    rows = [list(one.s), [one.r for one in starts], run.end.radius]
    copied = [(2, 2 * one.centre - one.i), (1, one.i)]
    return alone(grid(rows, range(one.n), ["s", "r", "radius"], marked=known, current=copied))


def group_knapsack(run: Run) -> str:
    end = run.end
    rows = [*(one.before for one in run.after("before = best")), end.best]
    weights = [0, *end.numbers[::2]]
    sources = [(len(rows) - 2, end.room - weight) for weight in weights]
    last = (len(rows) - 1, end.room)
    return alone(grid(rows, range(end.room + 1), range(len(rows)), marked=sources, current=[last]))


def two_hands(run: Run) -> str:
    keys, panels = range(1, run.end.keys + 1), []
    for one in run.after("best = after")[1:]:
        rows = [[one.best.get((i, j), "") for j in keys] for i in keys]
        least = [(i - 1, j - 1) for (i, j), x in one.best.items() if x == min(one.best.values())]
        panels.append((f"note={one.note}", grid(rows, keys, keys, marked=least)))
    return in_a_row(panels)


def window_steps(run: Run) -> str:
    steps = run.after("best.append")
    kept = [(row, j) for row, one in enumerate(steps) for j in one.kept]
    fresh = [(row, one.i) for row, one in enumerate(steps)]
    left = [f"cost={one.cost}" for one in steps]
    return alone(
        grid([one.best for one in steps], range(run.end.n + 1), left, marked=kept, current=fresh)
    )


def digit_dp(run: Run) -> str:
    limit = run.end.limit
    rows: list[list[int]] = [[] for _ in limit]
    for one in run.after("found += ways"):
        if one.is_tight:
            rows[one.place].append(one.found - sum(rows[one.place]))
    tight = [(place, int(digit)) for place, digit in enumerate(limit)]
    left = [limit[:place] + "_" * (len(limit) - place) for place in range(len(limit))]
    return alone(grid(rows, range(max(map(len, rows))), left, current=tight))
