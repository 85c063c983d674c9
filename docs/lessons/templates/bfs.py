from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
steps = [[-1] * m for _ in range(n)]
steps[0][0] = 0
waiting = deque([(0, 0)])
while waiting:
    row, column = waiting.popleft()
    for i, j in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
        if 0 <= i < n and 0 <= j < m and board[i][j] == "." and steps[i][j] == -1:
            steps[i][j] = steps[row][column] + 1
            waiting.append((i, j))
print(steps[n - 1][m - 1])
