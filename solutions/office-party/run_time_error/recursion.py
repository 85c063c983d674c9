"""Mistake: recursing in Python, which stops at about 1000 levels."""

from __future__ import annotations


def best(person: int) -> tuple[int, int]:
    teams = [best(below) for below in staff[person]]
    return happiness[person] + sum(absent for _, absent in teams), sum(map(max, teams))


n = int(input())
happiness = [0] + [int(input()) for _ in range(n)]
staff: list[list[int]] = [[] for _ in happiness]
heads = set(range(1, n + 1))
for _ in range(n - 1):
    person, boss = map(int, input().split())
    staff[boss].append(person)
    heads.remove(person)
print(max(best(heads.pop())))
