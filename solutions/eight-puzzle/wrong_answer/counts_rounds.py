"""Mistake: counting a step from each end as one move."""

from __future__ import annotations

GOAL = "123804765"


def neighbours(board: str) -> list[str]:
    row, column = divmod(board.index("0"), 3)
    cells = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    tiles = [board[3 * i + j] for i, j in cells if 0 <= i < 3 and 0 <= j < 3]
    return [board.replace("0", "x").replace(tile, "0").replace("x", tile) for tile in tiles]


def fewest_moves(start: str) -> int:
    layers, seen, moves = [{start}, {GOAL}], [{start}, {GOAL}], 0
    while not layers[0] & layers[1]:
        side = moves % 2
        layers[side] = {after for board in layers[side] for after in neighbours(board)} - seen[side]
        seen[side] |= layers[side]
        moves += 1
    return (moves + 1) // 2


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
