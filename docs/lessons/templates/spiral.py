DOWN, RIGHT = [0, 1, 0, -1], [1, 0, -1, 0]

n, m = map(int, input().split())
table = [[0] * m for _ in range(n)]
row = column = way = 0
for number in range(1, n * m + 1):
    table[row][column] = number
    i, j = row + DOWN[way], column + RIGHT[way]
    if not (0 <= i < n and 0 <= j < m) or table[i][j] != 0:
        way = (way + 1) % 4
    row += DOWN[way]
    column += RIGHT[way]
for line in table:
    print(*line)
