"""The figures of Euler's and Wilson's theorems, and of vectors."""

from tracing import Run, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid


def totients(run: Run) -> str:
    numbers = range(1, run.end.n + 1)
    rounds = {one.p: one.phi[1:] for one in run.after("phi[multiple] -=")}
    lowered = [(i, x - 1) for i, p in enumerate(rounds) for x in numbers if x % p == 0]
    table = grid(list(rounds.values()), numbers, [f"p={p}" for p in rounds], current=lowered)
    return sheet([("phi", table)])


def huge_exponent(run: Run) -> str:
    end = run.end
    exponents = range(2 * end.phi)
    row = [pow(end.a, exponent, end.modulus) for exponent in exponents]
    safe = [(0, exponent) for exponent in exponents[end.phi :]]
    left = [f"{end.a}^exponent % {end.modulus}"]
    return sheet(
        [("exponent", grid([row], exponents, left, marked=safe, current=[(0, end.exponent)]))]
    )


def wilson(run: Run) -> str:
    p, panels = run.end.p, []
    for one in run.after("rows = n // p"):
        numbers = range(1, one.n + 1)
        rows = [numbers[start : start + p] for start in range(0, one.n, p)]
        full = [(i, j) for i in range(one.rows) for j in range(p - 1)]
        multiples = [(i, p - 1) for i in range(one.rows)]
        left = ["-1"] * one.rows + [f"{one.n % p}!"]
        panels.append((f"n = {one.n}", grid(rows, left=left, marked=full, current=multiples)))
    return in_a_row(panels)


def matrix_and_vector(run: Run) -> str:
    end, product = run.end, run.output.splitlines()[0].split()
    across, down = [(1, j) for j in range(end.m)], [(j, 0) for j in range(end.m)]
    return in_a_row(
        [
            ("a", grid(end.a, marked=across)),
            ("x", grid([[value] for value in end.x], marked=down)),
            ("a·x", grid([[value] for value in product], current=[(1, 0)])),
            ("transposed", grid(end.transposed, marked=[(j, i) for i, j in across])),
        ]
    )
