"""Mistake: takes herbs by their value for each unit of time."""

budget, count = map(int, input().split())
herbs = [list(map(int, input().split())) for _ in range(count)]
total = 0
for time, value in sorted(herbs, key=lambda herb: herb[0] / herb[1]):
    if time <= budget:
        budget, total = budget - time, total + value
print(total)
