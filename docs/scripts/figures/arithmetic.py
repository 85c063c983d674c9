"""The figures of the chapters on numbers."""

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid


def sieve(run: Run) -> str:
    steps, n = run.after("is_crossed[multiple] = True"), run.end.n
    rows = [[x if x > 1 else None for x in range(i, i + 6)] for i in range(1, n + 1, 6)]
    panels = []
    for p, last in {one.p: one for one in steps}.items():
        drawing = grid(
            rows,
            faded=[divmod(x - 1, 6) for x in range(n + 1) if last.is_crossed[x]],
            marked=[divmod(p - 1, 6)],
            current=[divmod(one.multiple - 1, 6) for one in steps if one.p == p],
        )
        panels.append((f"p = {p}", drawing))
    return in_a_row(panels)


def power(run: Run) -> str:
    before, after = run.after("if exponent % 2 == 1"), run.after("exponent //= 2")
    rows = [[one.exponent, one.base, then.result] for one, then in zip(before, after, strict=True)]
    used = [(i, j) for i, row in enumerate(rows) for j in (0, 1) if row[0] % 2]
    left = [f"{run.end.a}^{2**i}" for i in range(len(rows))]
    top = "exponent", "base", "result"
    return alone(grid(rows, top, left, marked=used, current=[(len(rows) - 1, 2)]))


def big_factorial(run: Run) -> str:
    factor = run.end.factor
    old = run.after("carry = 0")[-1]
    steps = [old, *(one for one in run.after("= divmod(") if one.factor == factor)]
    rows = [one.digits for one in steps[: len(old.digits) + 1]] + [run.end.digits]
    carries = [*(one.carry for one in steps[: len(old.digits) + 1]), 0]
    drawing = grid(
        rows,
        top=range(len(rows[-1])),
        left=[f"carry={carry}" for carry in carries],
        marked=[(i, j) for i in range(len(rows)) for j in range(i)],
        current=[(i, i - 1) for i in range(1, len(rows))],
    )
    return sheet([(f"multiply(digits, {factor})", drawing)])


def pascal(run: Run) -> str:
    n, k = run.end.n, run.end.k
    rows = [row[: i + 1] for i, row in enumerate(run.end.ways)]
    above = [(n - 1, k - 1), (n - 1, k)]
    arrows = [(cell, (n, k)) for cell in above]
    return alone(grid(rows, range(n + 1), range(n + 1), arrows, marked=above, current=[(n, k)]))


def euclid(run: Run) -> str:
    rows = [[one.a, one.b] for one in reversed(run.after("return a if b == 0"))]
    arrows = [((i, 1), (i + 1, 0)) for i in range(len(rows) - 1)]
    return alone(grid(rows, top="ab", arrows=arrows, current=[(len(rows) - 1, 0)]))


def factorise(run: Run) -> str:
    steps = run.after("n //= p")
    rests = [run.rows[0][0], *(one.n for one in steps)]
    primes = [*(one.p for one in steps), rests[-1]]
    marked = [(1, j) for j in range(len(steps))]
    drawing = grid([rests, primes], left="np", marked=marked, current=[(1, len(steps))])
    return alone(drawing)


def matrix_power(run: Run) -> str:
    squares, exponent = run.after("if exponent % 2 == 1"), run.rows[0][1]
    cells = [(i, j) for i in range(run.end.n) for j in range(run.end.n)]
    panels = [
        (f"M^{2**i}", grid(one.base, marked=cells * (one.exponent % 2)))
        for i, one in enumerate(squares)
    ]
    return in_a_row([*panels, (f"M^{exponent}", grid(run.end.result, current=cells))])


def big_product(run: Run) -> str:
    steps, end = run.after("product[i + j] +="), run.end
    rows = [[None] * len(end.product) for _ in end.a]
    for one in steps:
        rows[one.i][one.i + one.j] = one.a[one.i] * one.b[one.j]
    rows += [steps[-1].product, end.product]
    places = range(len(end.product))
    left, digits = (
        [*(f"* {digit}" for digit in end.a), "+", "% 10"],
        [(len(rows) - 1, k) for k in places],
    )
    return alone(grid([row[::-1] for row in rows], places[::-1], left, marked=digits))


def catalan(run: Run) -> str:
    n, steps = run.end.n, run.after("ways[pairs] +=")
    last = [one for one in steps if one.pairs == n]
    rows = [[one.ways[one.inside], one.ways[n - 1 - one.inside], one.ways[n]] for one in last]
    left = [f"({one.inside}) {n - 1 - one.inside}" for one in last]
    return alone(grid(rows, ["(A)", "B", f"ways[{n}]"], left, marked=[(n - 1, 2)]))


def extended_euclid(run: Run) -> str:
    rows = [[one.a, one.x_of_a] for one in run.after("x_of_a, x_of_b = x_of_b")]
    return alone(grid(rows, top=["a", "x"], marked=[(len(rows) - 1, j) for j in (0, 1)]))


def join_remainders(run: Run) -> str:
    steps, pairs = run.after("number += product"), run.rows[1:]
    rows = [[one.number % divisor for one in steps] for divisor, _ in pairs]
    fixed = [
        (i, j)
        for i, (a, b) in enumerate(pairs)
        for j, one in enumerate(steps)
        if rows[i][j] == b and a <= one.divisor
    ]
    left = [f"% {divisor}" for divisor, _ in pairs]
    return alone(grid(rows, [one.number for one in steps], left, marked=fixed))


def none_divides(run: Run) -> str:
    steps, primes = run.after("total += sign"), run.end.primes
    names = [
        "·".join(str(p) for i, p in enumerate(primes) if one.chosen >> i & 1) or 1 for one in steps
    ]
    rows = [[f"{one.sign * one.multiples:+}" for one in steps], [one.total for one in steps]]
    taken = [(0, j) for j, one in enumerate(steps) if one.sign < 0]
    return alone(grid(rows, names, ["", "total"], current=taken, marked=[(1, len(steps) - 1)]))


def gauss(run: Run) -> str:
    panels = []
    for one in *run.after("pivot = rows[k][k]"), run.end:
        rows = [[f"{value:g}" for value in row] for row in one.rows]
        answers = [(i, one.n) for i in range(one.n)]
        tones = {"marked": answers} if one is run.end else {"current": [(one.k, one.k)]}
        panels.append(("", grid(rows, ["x", "y", "="], **tones)))
    return in_a_row(panels)
