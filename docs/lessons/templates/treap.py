from __future__ import annotations

from random import Random


def counted(t: int) -> int:
    total[t] = total[left_of[t]] + total[right_of[t]] + 1
    return t


def split(t: int, x: int) -> tuple[int, int]:  # the values below x, and the rest
    if t == 0:
        return 0, 0
    if value[t] < x:
        right_of[t], high = split(right_of[t], x)
        return counted(t), high
    low, left_of[t] = split(left_of[t], x)
    return low, counted(t)


def join(low: int, high: int) -> int:
    if low == 0 or high == 0:
        return low + high
    if priority[low] < priority[high]:
        right_of[low] = join(right_of[low], high)
        return counted(low)
    left_of[high] = join(low, left_of[high])
    return counted(high)


n, draw = int(input()), Random(1)
value = [0, *map(int, input().split())]  # node 0 is the empty tree
priority = [draw.random() for _ in value]
total, left_of, right_of = ([0] * (n + 1) for _ in range(3))
root, answers = 0, []
for t in range(1, n + 1):
    low, high = split(root, value[t])
    answers.append(total[low])
    root = join(join(low, counted(t)), high)
print(*answers)
