"""Mistake: mirrors off by one, so the middle row and column appear twice."""


def cell(x: int, y: int) -> str:
    distance = min(max(x - 2, y), max(x, y - 2))
    return "$" if distance % 2 == 0 and distance <= 2 * n else "."


n = int(input())
offsets = [*range(2 * n + 2, -1, -1), *range(2 * n + 2)]
for y in offsets:
    print("".join(cell(abs(x), abs(y)) for x in offsets))
