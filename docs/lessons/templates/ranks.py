from bisect import bisect_left

n = int(input())
a = list(map(int, input().split()))
values = sorted(set(a))
ranks = [bisect_left(values, value) + 1 for value in a]
print(*ranks)
