def join(a: int, b: int) -> None:
    after[a] = b
    before[b] = a


n, moves = map(int, input().split())
before, after = [0] * (n + 1), [0] * (n + 1)
for x in range(n + 1):
    join(x, (x + 1) % (n + 1))
for _ in range(moves):
    x, place = map(int, input().split())
    # Joining its two neighbours takes x out.
    join(before[x], after[x])
    join(x, after[place])
    join(place, x)
line = [after[0]]
while after[line[-1]] != 0:
    line.append(after[line[-1]])
print(*line)
