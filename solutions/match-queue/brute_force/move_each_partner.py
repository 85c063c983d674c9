"""The plain way: bring each match's partner to its place, one swap at a time."""

input()
a, b = (list(map(int, input().split())) for _ in range(2))
partner = dict(zip(sorted(a), sorted(b)))
moves = 0
for height in a:
    moves += b.index(partner[height])
    b.remove(partner[height])
print(moves % 99999997)
