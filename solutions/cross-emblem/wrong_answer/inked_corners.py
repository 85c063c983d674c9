"""Mistake: does not leave the 2x2 corners as dots."""


def cell(x: int, y: int) -> str:
    distance = min(max(x - 2, y), max(x, y - 2))
    return "$" if distance % 2 == 0 else "."


n = int(input())
offsets = range(-2 * n - 2, 2 * n + 3)
for y in offsets:
    print("".join(cell(abs(x), abs(y)) for x in offsets))
