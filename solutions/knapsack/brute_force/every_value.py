"""A second way: list every total value that can be picked, with the least time that it takes."""

budget, count = map(int, input().split())
least_time = {0: 0}
for _ in range(count):
    time, value = map(int, input().split())
    for total, spent in list(least_time.items()):
        if spent + time <= least_time.get(total + value, budget):
            least_time[total + value] = spent + time
print(max(least_time))
