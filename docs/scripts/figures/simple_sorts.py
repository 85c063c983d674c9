"""The figures of bubble, selection and insertion sort: a row for each round."""

from tracing import Run, alone

from ojsuite.pictures.charts import grid


def bubble_sort(run: Run) -> str:
    n, steps = run.end.n, run.after("for last in")
    rows = [one.a for one in steps]
    placed = [(i, j) for i in range(1, n) for j in range(n - i, n)]
    newest = [(i, n - i) for i in range(1, n)]
    left = [f"swaps={one.swaps}" for one in steps]
    return alone(grid(rows, top=range(n), left=left, marked=placed, current=newest))


def selection_sort(run: Run) -> str:
    steps = run.after("a[first], a[best] =")
    rows = [run.rows[1], *(one.a for one in steps)]
    placed = [(i, j) for i in range(len(rows)) for j in range(i)]
    smallest = [(one.first, one.best) for one in steps]
    left = [*(f"first={one.first}" for one in steps), ""]
    return alone(grid(rows, top=range(run.end.n), left=left, marked=placed, current=smallest))


def insertion_sort(run: Run) -> str:
    steps = run.after("a[gap] = card")
    rows = [run.rows[1], *(one.a for one in steps)]
    hand = [(i, j) for i in range(len(rows)) for j in range(i + 1)]
    cards = [(one.i, one.gap) for one in steps]
    left = ["", *(f"card={one.card}" for one in steps)]
    return alone(grid(rows, top=range(run.end.n), left=left, marked=hand, current=cards))
