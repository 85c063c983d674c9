"""The figures of Prim's algorithm, further shortest paths, and biconnected components."""

from itertools import combinations
from math import inf

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import graph


def prim(run: Run) -> str:
    x, y, vertices = run.end.x, run.end.y, run.list_vertices()
    edges = [(a, b, abs(x[a] - x[b]) + abs(y[a] - y[b])) for a, b in combinations(vertices, 2)]
    steps = run.after("total += link[v]")
    taken = [
        next((a, b) for a, b, length in edges if one.v in (a, b) and length == one.link[one.v])
        for one in steps[1:]
    ]
    rows = [
        [
            (one.link[w] if one.link[w] < one.UNREACHED else inf) if w in waiting else ""
            for w in vertices
        ]
        for one, waiting in ((one, [one.v, *one.outside]) for one in steps)
    ]
    chosen = [(i, one.v - 1) for i, one in enumerate(steps)]
    table = grid(rows, vertices, [f"v={one.v}" for one in steps], current=chosen)
    return in_a_row([("", graph(vertices, edges, marked=taken)), ("link", table)])


def spfa(run: Run) -> str:
    pops, vertices = run.after("v = waiting.popleft()"), run.list_vertices()
    ends = [*pops[1:], run.end]
    rows = [[d if d < one.UNREACHED else inf for d in one.dist[1:]] for one in ends]
    lowered = [
        (i, v - 1) for i, one in enumerate(pops) for v in vertices if ends[i].dist[v] < one.dist[v]
    ]
    table = grid(rows, vertices, [f"v={one.v}" for one in pops], current=lowered)
    return in_a_row([("", graph(vertices, run.rows[1:], directed=True)), ("dist", table)])


def second_shortest(run: Run) -> str:
    pops, vertices = run.after("d, v = heappop(heap)"), run.list_vertices()
    states = [
        [
            "/".join(str(d) if d < one.UNREACHED else "∞" for d in (one.best[v], one.second[v]))
            for v in vertices
        ]
        for one in [*pops, run.end]
    ]
    rows, cells = states[1:], [(i, v - 1) for i in range(len(pops)) for v in vertices]
    changed = [(i, j) for i, j in cells if rows[i][j] != states[i][j]]
    table = grid(rows, vertices, [f"v={one.v} d={one.d}" for one in pops], current=changed)
    return in_a_row([("", graph(vertices, run.rows[1:], directed=True)), ("best/second", table)])


def bridges(run: Run) -> str:
    end = run.end
    notes = {v: f"low={end.low[v]}" for v in run.list_vertices()}
    between = [(a, b) for a, b in end.edges if end.component[a] != end.component[b]]
    leaders = set(end.component[1:])
    return alone(
        graph(run.list_vertices(), end.edges, notes=notes, marked=leaders, current=between)
    )


def vertex_blocks(run: Run) -> str:
    edges, panels = run.rows[1:], []
    notes = {v: f"low={run.end.low[v]}" for v in run.list_vertices()}
    for one in run.after("blocks.append(block)"):
        inside = [edge for edge in edges if set(edge) <= set(one.block)]
        drawing = graph(
            run.list_vertices(), edges, notes=notes, marked=[*one.block, *inside], current=[one.v]
        )
        panels.append((f"v = {one.v}, w = {one.w}", drawing))
    return sheet(panels)
