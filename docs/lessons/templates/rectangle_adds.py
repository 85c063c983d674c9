n, m, changes = map(int, input().split())
step = [[0] * (m + 2) for _ in range(n + 2)]
for _ in range(changes):
    top, left, bottom, right, x = map(int, input().split())
    step[top][left] += x
    step[top][right + 1] -= x
    step[bottom + 1][left] -= x
    step[bottom + 1][right + 1] += x
for i in range(1, n + 1):
    for j in range(1, m + 1):
        step[i][j] += step[i - 1][j] + step[i][j - 1] - step[i - 1][j - 1]
    print(*step[i][1 : m + 1])
