from heapq import heappop, heappush

NEVER = 10**9


def estimate(row: int, column: int) -> int:
    return abs(row - goal_row) + abs(column - goal_column)


def a_star(row: int, column: int) -> int:
    steps = [[NEVER] * m for _ in range(n)]
    steps[row][column] = 0
    heap = [(estimate(row, column), row, column)]
    while heap:
        f, row, column = heappop(heap)
        # A shorter way to this cell may have been found since the entry was made.
        if f > steps[row][column] + estimate(row, column):
            continue
        if row == goal_row and column == goal_column:
            return f
        for i, j in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if i < 0 or i >= n or j < 0 or j >= m or maze[i][j] == "#":
                continue
            if steps[row][column] + 1 < steps[i][j]:
                steps[i][j] = steps[row][column] + 1
                heappush(heap, (steps[i][j] + estimate(i, j), i, j))
    return -1


n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
row, column, goal_row, goal_column = map(int, input().split())
print(a_star(row, column))
