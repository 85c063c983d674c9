from __future__ import annotations


def count_below(a: list[int], x: int) -> int:
    yes, no = -1, len(a)
    while no - yes > 1:
        middle = (yes + no) // 2
        if a[middle] < x:
            yes = middle
        else:
            no = middle
    return no


n, x = map(int, input().split())
print(count_below(list(map(int, input().split())), x))
