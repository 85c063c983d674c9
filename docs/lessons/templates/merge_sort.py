from __future__ import annotations


def merge_sort(a: list[int]) -> list[int]:
    half = len(a) // 2
    if half == 0:
        return a
    left, right = merge_sort(a[:half]), merge_sort(a[half:])
    merged, taken = [], 0
    for value in right:
        while taken < half and left[taken] <= value:
            merged.append(left[taken])
            taken += 1
        # This value passes the half - taken larger ones that still wait on the left.
        merged.append(value)
    return merged + left[taken:]


input()
print(*merge_sort(list(map(int, input().split()))))
