"""Mistake: starts its loop at the second element, and never offers the first alone."""

input()
first, *rest = map(int, input().split())
ending, sums = first, []
for value in rest:
    ending = max(ending, 0) + value
    sums.append(ending)
print(max(sums, default=first))
