from __future__ import annotations


def extend(start: int) -> None:
    if len(chosen) == k:
        print(*chosen)
        return
    for number in range(start, n + 1):
        chosen.append(number)
        extend(number + 1)
        chosen.pop()


n, k = map(int, input().split())
chosen: list[int] = []
extend(1)
