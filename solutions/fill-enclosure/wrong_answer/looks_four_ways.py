"""Mistake: calls a cell enclosed if it sees a 1 in all four directions."""

grid = [list(map(int, input().split())) for _ in range(int(input()))]
columns = [list(column) for column in zip(*grid)]
for i, row in enumerate(grid):
    views = [(row[:j], row[j:], column[:i], column[i:]) for j, column in enumerate(columns)]
    print(*(cell or 2 * all(map(any, view)) for cell, view in zip(row, views)))
