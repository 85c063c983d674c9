"""Mistake: starts the answer at 0, which allows the empty stretch."""

input()
values = list(map(int, input().split()))
best = ending = 0
for value in values:
    ending = max(ending + value, 0)
    best = max(best, ending)
print(best)
