"""The figures of iterative deepening, A* and IDA*."""

from tracing import Run, alone, in_a_row

from ojsuite.pictures.charts import grid
from ojsuite.pictures.graphs import tree


def deepening(run: Run) -> str:
    calls, panels = run.after("last = chain[-1]"), []
    for limit in range(1, run.end.limit + 1):
        chains = {str(one.chain): one.chain for one in calls if one.limit == limit}
        drawing = tree(
            chains,
            [(str(chain[:-1]), name) for name, chain in chains.items() if len(chain) > 1],
            labels={name: chain[-1] for name, chain in chains.items()},
            current=[name for name, chain in chains.items() if chain[-1] == run.end.goal],
        )
        panels.append((f"limit={limit}", drawing))
    return in_a_row(panels)


def a_star(run: Run) -> str:
    end, taken = run.end, run.after("if row == goal_row")
    cells = [(i, j) for i in range(end.n) for j in range(end.m)]
    rows = [["#" if sign == "#" else "" for sign in row] for row in end.maze]
    for i, j in cells:
        if (steps := taken[-1].steps[i][j]) < end.NEVER:
            rows[i][j] = f"{steps}+{run.names['estimate'](i, j)}"
    return alone(
        grid(
            rows,
            range(end.m),
            range(end.n),
            faded=[(i, j) for i, j in cells if end.maze[i][j] == "#"],
            marked=[(one.row, one.column) for one in taken],
            current=[(end.row, end.column), (end.goal_row, end.goal_column)],
        )
    )


def ida_star(run: Run) -> str:
    calls = [one for one in run.after("at_least = estimate") if one.limit == run.end.limit]
    nodes = range(len(calls))
    edges = [
        (max(u for u in range(v) if calls[u].steps == calls[v].steps - 1), v) for v in nodes[1:]
    ]
    drawing = tree(
        nodes,
        edges,
        labels={v: "".join(map(str, one.a[1:-1])) for v, one in enumerate(calls)},
        notes={v: f"{one.steps}+{one.at_least}" for v, one in enumerate(calls)},
        faded=[v for v, one in enumerate(calls) if one.steps + one.at_least > one.limit],
        current=nodes[-1:],
    )
    return in_a_row([(f"limit={run.end.limit}", drawing)])
