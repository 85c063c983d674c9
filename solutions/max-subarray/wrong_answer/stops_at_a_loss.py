"""Mistake: starts afresh at every negative element."""

input()
values = list(map(int, input().split()))
best, ending = max(values), 0
for value in values:
    ending = ending + value if value >= 0 else 0
    best = max(best, ending or best)
print(best)
