n = int(input())
values = list(map(int, input().split()))
lowest, best = values[0], values[1] - values[0]
for value in values[1:]:
    best = max(best, value - lowest)
    lowest = min(lowest, value)
print(best)
