"""The figures of factors, rounding, bits, the linear sieve, and long subtraction and division."""

from tracing import Run, alone

from ojsuite.pictures.charts import grid


def factor_pairs(run: Run) -> str:
    tried = [one.d for one in run.after("if n % d == 0")]
    partners = {one.d: one.partner for one in run.after("partner = n // d")}
    rows = [tried, [run.end.n % d for d in tried], [partners.get(d, "") for d in tried]]
    found = [(i, d - 1) for d in partners for i in (0, 2)]
    failed = [(i, d - 1) for d in tried if d not in partners for i in range(3)]
    return alone(grid(rows, left=["d", "n % d", "partner"], marked=found, faded=failed))


def round_division(run: Run) -> str:
    a, b = run.rows[0]
    ends = [run.on(f"{value} {b}\n").end for value in range(a, 1 - a)]
    rows = list(zip(*((one.a, one.down, one.up, one.rest) for one in ends), strict=True))
    exact = [(i, j) for j, one in enumerate(ends) if one.rest == 0 for i in range(4)]
    own = [(i, 0) for i in range(4)]
    return alone(grid(rows, left=["a", "down", "up", "rest"], marked=exact, current=own))


def lamp_bits(run: Run) -> str:
    values = [one.lamps for one in run.after("for _ in range(n)")]
    places = range(max(values).bit_length())[::-1]
    rows = [[value >> k & 1 for k in places] for value in values]
    lit = [(i, j) for i, row in enumerate(rows) for j, bit in enumerate(row) if bit]
    changed = [(i, places.index(k)) for i, (_, k) in enumerate(run.rows[1:], 1)]
    left = [f"lamps={value}" for value in values]
    return alone(grid(rows, top=places, left=left, marked=lit, current=changed))


def linear_sieve(run: Run) -> str:
    pairs = {(one.i, one.p) for one in run.after("smallest[i * p] = p")}
    numbers, primes = sorted({i for i, _ in pairs}), sorted({p for _, p in pairs})
    rows = [[i * p if i * p <= run.end.n else "" for i in numbers] for p in primes]
    cells = {
        (row, column): (i, p) in pairs
        for row, p in enumerate(primes)
        for column, i in enumerate(numbers)
        if rows[row][column]
    }
    made = [cell for cell in cells if cells[cell]]
    skipped = [cell for cell in cells if not cells[cell]]
    top, left = [f"i={i}" for i in numbers], [f"p={p}" for p in primes]
    return alone(grid(rows, top, left, marked=made, faded=skipped))


def big_difference(run: Run) -> str:
    steps = run.after("digits.append(")[::-1]
    rows = [
        [one.a[one.i] for one in steps],
        [one.b[one.i] if one.i < len(one.b) else "" for one in steps],
        [one.digit for one in steps],
        [one.borrow for one in steps],
        [one.digits[-1] for one in steps],
    ]
    kept = [(4, j) for j, one in enumerate(steps) if one.i < len(run.end.digits)]
    dropped = [(4, j) for j, one in enumerate(steps) if one.i >= len(run.end.digits)]
    top, left = [f"i={one.i}" for one in steps], ["a", "b", "digit", "borrow", "digits"]
    return alone(grid(rows, top, left, marked=kept, faded=dropped))


def big_quotient(run: Run) -> str:
    steps, first = run.after("rest = part % b"), run.end.first
    columns = [(one.digit, one.part, one.quotient[-1], one.rest) for one in steps]
    return alone(
        grid(
            list(zip(*columns, strict=True)),
            left=["digit", "part", "quotient", "rest"],
            marked=[(2, j) for j in range(first, len(steps))],
            faded=[(2, j) for j in range(first)],
            current=[(3, len(steps) - 1)],
        )
    )
