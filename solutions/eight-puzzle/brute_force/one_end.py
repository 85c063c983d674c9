"""Brute force: search from the start alone."""

from __future__ import annotations

start = input()
moves, boards = {start: 0}, [start]
for board in boards:
    if board == "123804765":
        print(moves[board])
        break
    gap = board.index("0")
    for cell in range(9):
        if abs(cell // 3 - gap // 3) + abs(cell % 3 - gap % 3) == 1:
            after = board.translate(str.maketrans("0" + board[cell], board[cell] + "0"))
            if after not in moves:
                moves[after] = moves[board] + 1
                boards.append(after)
