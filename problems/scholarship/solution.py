"""Scholarship (奖学金).

Idea: sort by the total, then the Chinese mark, then the number.
Cost: O(n log n).
"""

from __future__ import annotations


def ranking(marks: list[list[int]]) -> list[tuple[int, int]]:
    """Each student's number and total, the best first."""
    keys = []
    for number, (chinese, maths, english) in enumerate(marks, 1):
        total = chinese + maths + english
        keys.append((-total, -chinese, number))
    return [(number, -minus_total) for minus_total, _, number in sorted(keys)]


if __name__ == "__main__":
    n = int(input())
    marks = [[int(word) for word in input().split()] for _ in range(n)]
    for number, total in ranking(marks)[:5]:
        print(number, total)
