"""Mistake: dropping only the multiples of a single smaller value."""

for _ in range(int(input())):
    input()
    values = list(map(int, input().split()))
    print(sum(all(v % other for other in values if other < v) for v in values))
