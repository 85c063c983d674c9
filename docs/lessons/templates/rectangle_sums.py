n, m, questions = map(int, input().split())
total = [[0] * (m + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    for j, value in enumerate(map(int, input().split()), 1):
        total[i][j] = value + total[i - 1][j] + total[i][j - 1] - total[i - 1][j - 1]
for _ in range(questions):
    top, left, bottom, right = map(int, input().split())
    rows_to_right = total[bottom][right] - total[top - 1][right]
    rows_before_left = total[bottom][left - 1] - total[top - 1][left - 1]
    print(rows_to_right - rows_before_left)
