"""A second way to each answer of the course, from the statement alone. Each takes an input's text.

Where many outputs are right, it gives only the number that they all begin with.
"""

from functools import cache
from itertools import combinations, product
from math import inf


def numbers(text):
    return list(map(int, text.split()))


def rows(text):
    return list(map(numbers, text.splitlines()))


def modular_power(text):
    a, b, p = numbers(text)
    return f"{a}^{b} mod {p}={a**b % p if b < 2000 else pow(a, b, p)}\n"


def max_subarray(text):
    _, values = rows(text)
    best = -inf
    for first in range(len(values)):
        total = 0
        for value in values[first:]:
            total += value
            best = max(best, total)
    return f"{best}\n"


def range_sum(text):
    _, values, *ranges = rows(text)
    return "".join(f"{sum(values[left:right])}\n" for left, right in ranges)


def fill_enclosure(text):
    (n,), *grid = rows(text)

    lines = [[cell or 2 for cell in row] for row in grid]
    while opened := [
        (i, j)
        for i, j in product(range(n), repeat=2)
        if lines[i][j] == 2
        and (
            {i, j} & {0, n - 1} or 0 in (lines[i - 1][j], lines[i + 1][j], *lines[i][j - 1 : j + 2])
        )
    ]:
        for i, j in opened:
            lines[i][j] = 0
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def merge_piles(text):
    @cache
    def by_every_order(piles):
        costs = []
        for i, j in combinations(range(len(piles)), 2):
            rest, joined = piles[:i] + piles[i + 1 : j] + piles[j + 1 :], piles[i] + piles[j]
            costs.append(joined + by_every_order(tuple(sorted((*rest, joined)))))
        return min(costs, default=0)

    piles, cost = sorted(rows(text)[1]), 0
    while len(piles) > 7:  # too many for every order, so the two smallest, without a heap
        cost += piles[0] + piles[1]
        piles = sorted([piles[0] + piles[1], *piles[2:]])
    return f"{cost + by_every_order(tuple(piles))}\n"


def knapsack(text):
    (budget, _), *herbs = rows(text)
    reachable = {0: 0}  # the least time for each total value
    for time, value in herbs:
        for total, spent in list(reachable.items()):
            if spent + time <= min(budget, reachable.get(total + value, budget)):
                reachable[total + value] = spent + time
    return f"{max(reachable)}\n"


def stepping_stones(text):
    length, count, allowed, *stones = numbers(text)
    widest = {0: inf}  # for each stone, the best smallest gap with this many jumps
    for _ in range(count - allowed + 1):
        widest = {
            stone: max(
                (min(gap, stone - at) for at, gap in widest.items() if at < stone), default=0
            )
            for stone in [*stones, length]
        }
    return f"{widest[length]}\n"


def union_find(text):
    (n, _), *operations = rows(text)
    colours, said = list(range(n)), ""
    for is_question, u, v in operations:
        if is_question:
            said += f"{int(colours[u] == colours[v])}\n"
        else:
            colours = [colours[u] if colour == colours[v] else colour for colour in colours]
    return said


def longest_increasing(text):
    values, ending = rows(text)[1], []
    for value in values:
        ending.append(
            1 + max((k for k, v in zip(ending, values, strict=False) if v < value), default=0)
        )
    return max(ending)


def shortest_path(text):
    (n, _, start, goal), *edges = rows(text)
    distance = [0 if vertex == start else inf for vertex in range(n)]
    for _ in range(n):
        for a, b, c in edges:
            distance[b] = min(distance[b], distance[a] + c)
    return -1 if distance[goal] == inf else distance[goal]


def z_algorithm(text):
    def match(i):
        return next(k for k, letter in enumerate(text[i:]) if letter != text[k] or letter == "\n")

    return " ".join(str(match(i)) for i in range(len(text) - 1)) + "\n"
