"""The figures of sets, and of the rules of sum and product."""

from tracing import Run, alone

from ojsuite.pictures.charts import grid


def two_clubs(run: Run) -> str:
    end, everyone = run.end, range(1, run.end.n + 1)
    given = [[x for x in everyone if is_in[x]] for is_in in (end.in_a, end.in_b)]
    sets = [*given, end.either, end.both, end.not_a]
    rows = [[x if x in members else "" for x in everyone] for members in sets]
    cells = [(i, x - 1) for i, members in enumerate(sets) for x in members]
    left, read = ["in_a", "in_b", "either", "both", "not_a"], [c for c in cells if c[0] < 2]
    return alone(grid(rows, top=everyone, left=left, marked=cells, current=read))


def rows_and_teams(run: Run) -> str:
    """The example has k = 2, so that its rows fit a table."""
    pupils = range(1, run.end.n + 1)
    rows = [[f"{a} {b}" if a != b else "" for b in pupils] for a in pupils]
    rising = [(a - 1, b - 1) for a in pupils for b in pupils if a < b]
    same = [(a - 1, a - 1) for a in pupils]
    return alone(grid(rows, top=pupils, left=pupils, marked=rising, faded=same))
