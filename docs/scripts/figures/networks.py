"""The figures of graphs and trees."""

from itertools import pairwise
from math import inf

from tracing import Run, in_a_row

from ojsuite.pictures.canvas import Drawing, sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import graph, tree


def _from_parents(parent: list[int]) -> list[tuple[int, int]]:
    return [(above, v) for v, above in enumerate(parent) if above not in (0, v)]


def components(run: Run) -> str:
    vertices, component = run.list_vertices(), run.end.component
    first, second = ([v for v in vertices if component[v] == number] for number in (1, 2))
    lists = grid(run.end.neighbours[1:], left=vertices)
    drawing = graph(vertices, run.rows[1:], marked=first, current=second)
    return in_a_row([("component", drawing), ("neighbours", lists)])


def disjoint_sets(run: Run) -> str:
    def forest(parent: list[int], earlier: list[int]) -> Drawing:
        moved = [(above, v) for above, v in _from_parents(parent) if earlier[v] != above]
        roots = [v for v in run.list_vertices() if parent[v] == v]
        return tree(run.list_vertices(), _from_parents(parent), marked=roots, current=moved)

    panels = [
        (f"join({now.a}, {now.b})", forest(now.parent, before.parent))
        for before, now in pairwise(run.after("    join(a, b)"))
    ]
    return sheet(panels, 2)


def kruskal(run: Run) -> str:
    steps, edges = run.after("if root_of(a) != root_of(b)"), run.rows[1:]
    taken = [(one.a, one.b) for one in run.after("taken += 1")]
    seen, panels = [(one.a, one.b) for one in steps], []
    for i, one in enumerate(steps[: seen.index(taken[-1]) + 1]):
        is_taken = seen[i] in taken
        drawing = graph(
            run.list_vertices(),
            edges,
            faded=seen[: i + 1],
            marked=[edge for edge in seen[:i] if edge in taken],
            current=[seen[i]] * is_taken + [one.a, one.b],
        )
        panels.append((f"total = {one.total + one.length * is_taken}", drawing))
    return sheet(panels, 2)


def topological_order(run: Run) -> str:
    steps, edges, panels = run.after("done += 1"), run.rows[1:], []
    for count in (1, 2, 3, len(steps)):
        one, gone = steps[count - 1], [step.v for step in steps[:count]]
        drawing = graph(
            run.list_vertices(),
            edges,
            directed=True,
            notes={v: f"day={one.day[v]}" for v in [*gone, *one.ready]},
            faded=[*gone, *(edge for edge in edges if edge[0] in gone)],
            current=one.ready,
        )
        panels.append((" ".join(map(str, gone)), drawing))
    return sheet(panels, 2)


def dijkstra(run: Run) -> str:
    pops, edges = run.after("d, v = heappop(heap)"), run.rows[1:]
    done, panels = [], []
    for one, then in zip(pops, [*pops[1:], run.end], strict=True):
        if one.d == one.dist[one.v]:
            done.append(one.v)
            dist = {
                v: then.dist[v] if then.dist[v] < one.UNREACHED else inf
                for v in run.list_vertices()
            }
            best = [(a, b) for a, b, weight in edges if a in done and dist[a] + weight == dist[b]]
            drawing = graph(dist, edges, True, notes=dist, marked=[*done, *best], current=[one.v])
            panels.append((f"v = {one.v}, d = {one.d}", drawing))
    return sheet(panels, 2)


def floyd(run: Run) -> str:
    vertices, far = run.list_vertices(), run.end.UNREACHED
    rounds = {one.k: one.dist for one in run.after("dist[i][j] = min")}
    tables = [run.after("dist[a][b] = ")[-1].dist, *rounds.values()]
    rows = [[[d if d < far else inf for d in row[1:]] for row in one[1:]] for one in tables]
    cells = [(i, j) for i in range(run.end.n) for j in range(run.end.n)]
    panels = [("", graph(vertices, run.rows[1:])), ("dist", grid(rows[0], vertices, vertices))]
    for k in vertices:
        if lowered := [(i, j) for i, j in cells if rows[k][i][j] < rows[k - 1][i][j]]:
            read = [cell for cell in cells if k - 1 in cell]
            drawing = grid(rows[k], vertices, vertices, marked=read, current=lowered)
            panels.append((f"k = {k}", drawing))
    return sheet(panels, 2)


def tarjan(run: Run) -> str:
    end, edges, vertices = run.end, run.rows[1:], run.list_vertices()
    leaders = sorted(set(end.component[1:]))
    followed = [(one.v, one.other) for one in run.after("dfs(other)")]
    notes = {v: f"{end.order[v]}/{end.low[v]}" for v in vertices}
    whole = graph(vertices, edges, True, notes=notes, marked=followed, current=leaders)
    between = sorted({(end.component[a], end.component[b]) for a, b in edges})
    members = {c: " ".join(str(v) for v in vertices if end.component[v] == c) for c in leaders}
    shrunk = graph(leaders, [(a, b) for a, b in between if a != b], True, members)
    return sheet([("order/low", whole), ("component", shrunk)])


def fewest_guards(run: Run) -> str:
    end, chosen = run.end, []
    for v in end.order:
        if (v > 1 and end.parent[v] not in chosen) or end.guarded[v] < end.bare[v]:
            chosen.append(v)
    notes = {v: f"{end.guarded[v]}/{end.bare[v]}" for v in run.list_vertices()}
    drawing = tree(run.list_vertices(), _from_parents(end.parent), notes=notes, marked=chosen)
    return sheet([("guarded/bare", drawing)])


def common_ancestor(run: Run) -> str:
    levelled, lifted = run.after("if a == b")[0], run.after("a, b = up[k][a], up[k][b]")
    stands = [run.rows[-1], (levelled.a, levelled.b), *((one.a, one.b) for one in lifted)]
    edges, vertices = _from_parents(run.end.up[0]), run.list_vertices()
    titles = ["", "depth[a] = depth[b]", *(f"up[{one.k}]" for one in lifted)]
    panels = [
        (title, tree(vertices, edges, marked=ends))
        for title, ends in zip(titles, stands, strict=True)
    ]
    last = tree(vertices, edges, current=[int(run.output)])
    return in_a_row([*panels, ("up[0]", last)])


def tree_differences(run: Run) -> str:
    def drawing(used: list[int], sign: str) -> Drawing:
        notes = {v: f"{used[v]:{sign}}" for v in run.list_vertices() if used[v] or not sign}
        return tree(
            run.list_vertices(),
            _from_parents(run.end.parent),
            notes=notes,
            marked=[v for v in notes if used[v] > 0],
            current=[v for v in notes if used[v] < 0],
        )

    marks = run.after("used[parent[top]] -= 1")[-1].used
    return in_a_row(
        [("used", drawing(marks, "+")), ("used[parent[v]] += used[v]", drawing(run.end.used, ""))]
    )


def shrink(run: Run) -> str:
    end, vertices = run.end, run.list_vertices()
    names = sorted(set(end.component[1:]))
    members = {c: " ".join(str(v) for v in vertices if end.component[v] == c) for c in names}
    last = [c for c in names if not end.after[c]]
    whole = graph(
        vertices, end.edges, True, current=[v for v in vertices if end.component[v] in last]
    )
    between = [(a, b) for a in names for b in end.after[a]]
    return in_a_row(
        [("edges", whole), ("after", graph(names, between, True, members, current=last))]
    )


def tree_orders(run: Run) -> str:
    end = run.end
    names = dict(enumerate(sorted(end.preorder), 1))
    edges = [(names[v], names[w]) for v, pair in enumerate(end.children, 1) for w in pair if w]
    rows = [end.preorder, end.inorder, end.postorder]
    roots = [(i, row.index(names[1])) for i, row in enumerate(rows)]
    orders = grid(rows, left=["preorder", "inorder", "postorder"], marked=roots)
    return in_a_row([("", tree(names.values(), edges, marked=[names[1]])), ("", orders)])


def one_jump(run: Run) -> str:
    roads = [(a, b) for a, b, _ in run.rows[1:]]
    tolls = [(a, b) for a, b, toll in run.rows[1:] if toll]
    rows, last = [row[1:] for row in run.end.steps], (1, run.end.n - 1)
    table = grid(rows, run.list_vertices(), ["paid=0", "paid=1"], marked=[last])
    return in_a_row([("", graph(run.list_vertices(), roads, current=tolls)), ("steps", table)])
