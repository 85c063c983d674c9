n, room = map(int, input().split())
best = [0] * (room + 1)
for _ in range(n):
    weight, value = map(int, input().split())
    for t in range(room, weight - 1, -1):
        best[t] = max(best[t], best[t - weight] + value)
print(best[room])
