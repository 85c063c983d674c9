"""Orders from a Stack (栈).

Idea: split by how many numbers come out before the 1; both parts are smaller problems.
Cost: O(n^2).
"""

from __future__ import annotations


def orders(n: int) -> int:
    ways = [1]
    for size in range(1, n + 1):
        ways.append(sum(ways[before] * ways[size - 1 - before] for before in range(size)))
    return ways[n]


if __name__ == "__main__":
    print(orders(int(input())))
