"""The figures of monotonic stacks, sparse tables, merge sort, treaps and hashes."""

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def nearest_lower(run: Run) -> str:
    steps = run.after("kept.append(i)")
    return alone(
        grid(
            [one.a[1 : one.i + 1] for one in steps],
            top=range(1, run.end.n + 1),
            left=[f"i={one.i}" for one in steps],
            faded=[(i, j) for i in range(len(steps)) for j in range(i + 1)],
            marked=[(one.i - 1, j - 1) for one in steps for j in one.kept],
        )
    )


def sparse_table(run: Run) -> str:
    end = run.end
    inside = [(0, i) for i in range(end.left - 1, end.right)]
    blocks = [(end.k, end.left - 1), (end.k, end.right - 2**end.k)]
    lengths = [2**k for k in range(len(end.best))]
    return alone(grid(end.best, range(1, end.n + 1), lengths, marked=inside, current=blocks))


def merge_sort(run: Run) -> str:
    merges = run.after("return merged + left")
    nodes = [" ".join(map(str, sorted(one.a))) for one in merges]
    halves = [
        (name, " ".join(map(str, half)))
        for name, one in zip(nodes, merges, strict=True)
        for half in (one.left, one.right)
    ]
    return alone(tree([*map(str, run.rows[1]), *nodes], halves, marked=nodes[-1:]))


def treap(run: Run) -> str:
    panels, cut, end = [], run.after("answers.append")[-1], run.end
    for title, one in (f"split({end.value[-1]})", cut), ("merge", end):
        nodes = range(1, end.n + (one is end))
        edges = [
            (one.value[t], one.value[c])
            for t in nodes
            for c in (one.left_of[t], one.right_of[t])
            if c
        ]
        values = sorted(one.value[t] for t in nodes)
        lower = [x for x in values if x < end.value[-1]]
        panels.append((title, tree(values, edges, marked=lower, current=end.value[-1:])))
    return in_a_row(panels)


def count_words(run: Run) -> str:
    steps, keys = run.after("times[word] ="), list(run.end.times)
    rows = [[one.times.get(key) for key in keys] for one in steps]
    raised = [(i, keys.index(one.word)) for i, one in enumerate(steps)]
    return sheet([("times", grid(rows, keys, [one.word for one in steps], marked=raised))])


def string_hash(run: Run) -> str:
    end = run.end
    starts = range(len(end.s) - end.length + 1)
    rows = [[end.s[i : i + end.length], run.names["hash_of"](i, end.length)] for i in starts]
    equal = [(i, j) for i in (end.i, end.j) for j in (0, 1)]
    return sheet([(end.s, grid(rows, ["", "hash_of"], starts, marked=equal))])
