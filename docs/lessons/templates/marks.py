n = int(input())
times = [0] * 1001
for value in map(int, input().split()):
    times[value] += 1
for value in range(1001):
    if times[value] > 0:
        print(value, times[value])
