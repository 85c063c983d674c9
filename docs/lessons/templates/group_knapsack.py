groups, room = map(int, input().split())
best = [0] * (room + 1)
for _ in range(groups):
    before = best[:]
    choices, *numbers = map(int, input().split())
    for weight, worth in zip(numbers[::2], numbers[1::2]):
        for used in range(weight, room + 1):
            best[used] = max(best[used], before[used - weight] + worth)
print(best[room])
