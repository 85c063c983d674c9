"""Office Party (没有上司的舞会).

Idea: for each person, keep the best total of their team with them and without them. Go from the
bottom up, in the reverse of a breadth-first order.
Cost: O(n).
"""

from __future__ import annotations

import sys


def most_happiness(happiness: list[int], boss: list[int]) -> int:
    """People are numbered from 0 here, and the head's boss is -1."""
    staff: list[list[int]] = [[] for _ in boss]
    for person, above in enumerate(boss):
        if above >= 0:
            staff[above].append(person)
    head = boss.index(-1)
    order = [head]
    for person in order:  # the list grows as we go, like a queue
        order += staff[person]
    present, absent = list(happiness), [0] * len(boss)
    for person in reversed(order):
        for below in staff[person]:
            present[person] += absent[below]
            absent[person] += max(present[below], absent[below])
    return max(present[head], absent[head])


if __name__ == "__main__":
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    happiness = [next(numbers) for _ in range(n)]
    boss = [-1] * n
    for _ in range(n - 1):
        person, above = next(numbers), next(numbers)
        boss[person - 1] = above - 1
    print(most_happiness(happiness, boss))
