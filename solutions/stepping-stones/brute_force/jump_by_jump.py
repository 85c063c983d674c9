"""A second way: for each number of jumps, the best smallest gap on the way to each stone."""

length, count, allowed = map(int, input().split())
stones = [int(input()) for _ in range(count)] + [length]
widest = {0: length}
for _ in range(count - allowed + 1):
    widest = {
        stone: max((min(gap, stone - at) for at, gap in widest.items() if at < stone), default=0)
        for stone in stones
    }
print(widest[length])
