"""The figures of the second chapter on counting."""

from itertools import combinations

from tracing import Run, alone, in_a_row

from ojsuite.pictures.canvas import sheet
from ojsuite.pictures.charts import grid


def binomial_terms(run: Run) -> str:
    end, choose = run.end, run.names["choose"]
    ks = range(end.n + 1)
    rows = [
        [choose(end.n, k) for k in ks],
        [end.a ** (end.n - k) for k in ks],
        [end.b**k for k in ks],
        run.output.split(),
    ]
    left = [f"choose({end.n}, k)", f"{end.a}^({end.n}-k)", f"{end.b}^k", "="]
    return sheet([("k", grid(rows, ks, left, marked=[(3, k) for k in ks]))])


def anagrams(run: Run) -> str:
    steps, end = run.after("ways = ways *"), run.end
    rows = [[end.n, "", end.factorial[end.n]]]
    rows += [[one.count, f"/ {one.factorial[one.count]}", one.ways] for one in steps]
    left = [end.word, *(one.letter for one in steps)]
    return alone(grid(rows, ["count", "", "ways"], left, marked=[(len(steps), 2)]))


def stars_and_bars(run: Run) -> str:
    end = run.end
    places = range(end.stars + end.k - 1)
    rows = [["|" if j in bars else "*" for j in places] for bars in combinations(places, end.k - 1)]
    shares = [
        [least + len(part) for least, part in zip(end.least, "".join(row).split("|"), strict=True)]
        for row in rows
    ]
    bars = [(i, j) for i, row in enumerate(rows) for j in places if row[j] == "|"]
    return in_a_row([(f"stars = {end.stars}", grid(rows, marked=bars)), ("+ least", grid(shares))])


def derangements(run: Run) -> str:
    n = run.end.n
    read = [(0, n - 2), (0, n - 1)]
    arrows = [(cell, (0, n)) for cell in read]
    return alone(
        grid([run.end.ways], range(n + 1), ["ways"], arrows, marked=read, current=[(0, n)])
    )


def round_tables(run: Run) -> str:
    n, k = run.end.n, run.end.k
    rows = [row[: i + 1] for i, row in enumerate(run.end.ways)]
    above = [(n - 1, k - 1), (n - 1, k)]
    arrows = [(cell, (n, k)) for cell in above]
    top, left = [f"j={j}" for j in range(k + 1)], [f"i={i}" for i in range(n + 1)]
    return sheet([("ways", grid(rows, top, left, arrows, marked=above, current=[(n, k)]))])


def pigeonhole(run: Run) -> str:
    end = run.end
    remainders = [0, *(one.remainder for one in run.after("remainder = (remainder"))]
    start = end.seen_at[end.remainder]
    table = grid(
        [[None, *end.values], remainders],
        range(end.n + 1),
        ["values", "remainder"],
        marked=[(0, j) for j in range(start + 1, end.i + 1)],
        current=[(1, start), (1, end.i)],
    )
    return alone(table)
