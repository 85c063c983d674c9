n, q = map(int, input().split())
best = [list(map(int, input().split()))]
half = 1
while 2 * half <= n:
    best.append([max(best[-1][i], best[-1][i + half]) for i in range(n - 2 * half + 1)])
    half *= 2
for _ in range(q):
    left, right = map(int, input().split())
    k = (right - left + 1).bit_length() - 1
    print(max(best[k][left - 1], best[k][right - (1 << k)]))
