UNREACHED = 10**18

n = int(input())
x, y, link = [0] * (n + 1), [0] * (n + 1), [UNREACHED] * (n + 1)
for v in range(1, n + 1):
    x[v], y[v] = map(int, input().split())
outside = list(range(1, n + 1))
link[1] = 0
total = 0
while outside:
    v = min(outside, key=lambda w: link[w])
    outside.remove(v)
    total += link[v]
    for w in outside:
        link[w] = min(link[w], abs(x[v] - x[w]) + abs(y[v] - y[w]))
print(total)
