from __future__ import annotations

from random import Random


def pushup(t: int) -> int:
    total[t] = total[left_of[t]] + total[right_of[t]] + 1
    return t


# It returns the tree of the values below x, and the tree of the rest.
def split(t: int, x: int) -> tuple[int, int]:
    if t == 0:
        return 0, 0
    if value[t] < x:
        right_of[t], high = split(right_of[t], x)
        return pushup(t), high
    low, left_of[t] = split(left_of[t], x)
    return low, pushup(t)


def merge(low: int, high: int) -> int:
    if low == 0 or high == 0:
        return low + high
    if priority[low] < priority[high]:
        right_of[low] = merge(right_of[low], high)
        return pushup(low)
    left_of[high] = merge(low, left_of[high])
    return pushup(high)


n, draw = int(input()), Random(1)
# Node 0 is the empty tree.
value = [0, *map(int, input().split())]
priority = [draw.random() for _ in value]
total, left_of, right_of = ([0] * (n + 1) for _ in range(3))
root, answers = 0, []
for t in range(1, n + 1):
    low, high = split(root, value[t])
    answers.append(total[low])
    root = merge(merge(low, pushup(t)), high)
print(*answers)
