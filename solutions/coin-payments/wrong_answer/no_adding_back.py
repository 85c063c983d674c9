"""Mistake: taking away the ways that overuse each kind, but not adding back those taken twice."""

from __future__ import annotations


def unlimited_ways(values: list[int], largest: int) -> list[int]:
    ways = [1] + [0] * largest
    for value in values:
        for total in range(value, largest + 1):
            ways[total] += ways[total - value]
    return ways


def limited_ways(ways: list[int], values: list[int], stocks: list[int], price: int) -> int:
    terms = [(1, price)]  # a sign, and what is left to pay
    for value, stock in zip(values, stocks):
        terms += [(-sign, left - value * (stock + 1)) for sign, left in terms[:1]]
    return sum(sign * ways[left] for sign, left in terms if left >= 0)


if __name__ == "__main__":
    *values, n = map(int, input().split())
    questions = [list(map(int, input().split())) for _ in range(n)]
    ways = unlimited_ways(values, max(question[4] for question in questions))
    for *stocks, price in questions:
        print(limited_ways(ways, values, stocks, price))
