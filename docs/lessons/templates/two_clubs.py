from __future__ import annotations


def read_set(n: int) -> list[bool]:
    is_in = [False] * (n + 1)
    for word in input().split()[1:]:
        is_in[int(word)] = True
    return is_in


n = int(input())
in_a = read_set(n)
in_b = read_set(n)
either, both, not_a = [], [], []
for x in range(1, n + 1):
    if in_a[x] or in_b[x]:
        either.append(x)
    if in_a[x] and in_b[x]:
        both.append(x)
    if not in_a[x]:
        not_a.append(x)
for members in either, both, not_a:
    print(len(members), *members)
