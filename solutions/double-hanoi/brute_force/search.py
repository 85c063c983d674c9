"""Brute force: search the positions for n up to 4. Beyond that, use the closed form."""

from __future__ import annotations

from collections import deque
from itertools import permutations


def searched(n: int) -> int:
    tower = tuple(size for size in range(n, 0, -1) for _ in range(2))
    start: tuple[tuple[int, ...], ...] = (tower, (), ())
    moves, waiting = {start: 0}, deque([start])
    while waiting:
        pegs = waiting.popleft()
        for a, b in permutations(range(3), 2):
            if pegs[a] and (not pegs[b] or pegs[a][-1] <= pegs[b][-1]):
                moved = list(pegs)
                moved[a], moved[b] = pegs[a][:-1], pegs[b] + pegs[a][-1:]
                if tuple(moved) not in moves:
                    moves[tuple(moved)] = moves[pegs] + 1
                    waiting.append(tuple(moved))
    return moves[(), (), tower]


n = int(input())
print(searched(n) if n <= 4 else 2 ** (n + 1) - 2)
