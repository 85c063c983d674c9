"""Magic Square (UVa 1266). Written for Python 3.5: no f-strings, and annotations in quotes.

Idea: the Siamese method. Start in the middle of the top row and keep stepping up and to the
right, wrapping round the edges; where that cell is taken, step down instead.
Cost: O(n^2) for each case.
"""

import sys

SIZES = range(3, 16, 2)


def siamese(n: int) -> "list[list[int]]":
    square = [[0] * n for _ in range(n)]
    row, column = 0, n // 2
    for value in range(1, n * n + 1):
        square[row][column] = value
        if square[(row - 1) % n][(column + 1) % n]:
            row = (row + 1) % n
        else:
            row, column = (row - 1) % n, (column + 1) % n
    return square


def page(n: int) -> str:
    heading = "n={}, sum={}".format(n, n * (n * n + 1) // 2)
    width = 1 + len(str(n * n))
    rows = ["".join(str(value).rjust(width) for value in row) for row in siamese(n)]
    return "\n".join([heading] + rows)


def read_orders(text: str) -> "list[int]":
    words = text.split()
    if not words or not set(words) <= set(map(str, SIZES)):
        sys.exit("each n must be an odd integer from 3 to 15")
    return [int(word) for word in words]


if __name__ == "__main__":
    orders = read_orders(sys.stdin.buffer.read().decode(errors="replace"))
    print("\n\n".join(map(page, orders)))
