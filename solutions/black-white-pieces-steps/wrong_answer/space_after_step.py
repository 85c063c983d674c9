"""Mistake: labels rows with `step %d:`, which has a space too many from step 10 on."""

from __future__ import annotations


def rows(n: int) -> list[str]:
    starts = [
        start
        for k in range(n, 3, -1)
        for start in ("o" * k + "*" * k + "--", "o" * (k - 1) + "--" + "*" * (k - 1))
    ]
    starts += ["ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"]
    return [start + "o*" * (n + 1 - len(start) // 2) for start in starts]


for step, row in enumerate(rows(int(input()))):
    print("step %d:%s" % (step, row))
