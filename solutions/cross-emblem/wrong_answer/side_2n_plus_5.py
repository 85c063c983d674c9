"""Mistake: makes the side 2n+5, as if an outline added one cell to each side."""


def cell(x: int, y: int) -> str:
    distance = min(max(x - 2, y), max(x, y - 2))
    return "$" if distance % 2 == 0 and distance <= 2 * n else "."


n = int(input())
offsets = range(-n - 2, n + 3)
for y in offsets:
    print("".join(cell(abs(x), abs(y)) for x in offsets))
