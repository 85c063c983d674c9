"""The figures of the ways to store a tree or a graph."""

from tracing import Run, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import graph, tree


def family_tree(run: Run) -> str:
    end, nodes = run.end, range(1, run.end.n + 1)
    edges = [(node, child) for node in nodes for child in end.children[node]]
    drawn = tree(nodes, edges, current=[2], marked=end.children[2])
    rows = [end.parent[1:], end.depth[1:], end.size_of[1:]]
    left, own = ["parent", "depth", "size_of"], [(i, 1) for i in range(3)]
    return in_a_row([("", drawn), ("", grid(rows, top=nodes, left=left, current=own))])


def complete_tree(run: Run) -> str:
    nodes, values = range(1, run.end.n + 1), run.rows[1]
    drawn = tree(nodes, [(i // 2, i) for i in nodes[1:]], current=[2], marked=[4, 5])
    rows = [values, run.end.total[1:]]
    left = ["", "total"]
    cells = grid(rows, top=nodes, left=left, current=[(0, 1)], marked=[(1, 3), (1, 4)])
    return sheet([("", drawn), ("", cells)])


def edge_arrays(run: Run) -> str:
    end, nodes = run.end, range(1, run.end.n + 1)
    chain = [one.e for one in run.after("print(v, target[e]") if one.v == 1]
    drawn = graph(nodes, run.rows[1:], directed=True, marked=[(1, end.target[e]) for e in chain])
    heads = grid([end.head[1:]], top=[f"v={v}" for v in nodes], left=["head"], current=[(0, 0)])
    edges = grid(
        [end.target[1:], end.weight[1:], end.next_edge[1:]],
        top=[f"e={e}" for e in range(1, end.m + 1)],
        left=["target", "weight", "next_edge"],
        marked=[(i, e - 1) for e in chain for i in range(3)],
    )
    return sheet([("", drawn), ("", heads), ("", edges)])
