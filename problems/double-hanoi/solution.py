"""Double Hanoi (Hanoi 双塔问题).

Idea: the smaller discs move away, the largest two move, and the smaller ones move back. So each
further size doubles the count and adds 2.
Cost: n steps on numbers of up to 61 digits.
"""


def fewest_moves(sizes: int) -> int:
    moves = 0
    for _ in range(sizes):
        moves = 2 * moves + 2
    return moves


if __name__ == "__main__":
    print(fewest_moves(int(input())))
