"""For the specs of the magic squares: what makes a square magic."""

import re


def magic_fault(n: int, text: str) -> str | None:
    """Why the text is not n rows that form a magic square on 1..n*n."""
    lines = text.rstrip(" \t\r\n").split("\n", n)
    if len(lines) != n or not lines[0]:
        return count_fault(n, lines)
    square = []
    for number, line in enumerate(lines, 1):
        words = re.split(r"[ \t]+", line.strip(" \t\r"), maxsplit=n) if line.strip() else []
        if len(words) != n:
            size = f"more than {n}" if len(words) > n else f"{len(words)}, not {n},"
            return f"row {number} has {size} entries"
        for word in words:
            if not re.fullmatch(r"[1-9][0-9]{0,8}", word) or int(word) > n * n:
                return f"row {number}: {word[:20]!r} is not a number from 1 to {n * n}"
        square.append([int(word) for word in words])
    return sum_fault(square) or repeat_fault(square)


def count_fault(n: int, lines: list[str]) -> str:
    if lines == [""]:
        return "the output is empty"
    if not lines[0]:
        return "the output starts with an empty line"
    return f"expected {n} rows, got {'more' if len(lines) > n else len(lines)}"


def sum_fault(square: list[list[int]]) -> str | None:
    n = len(square)
    lines = {f"row {i + 1}": square[i] for i in range(n)}
    lines |= {f"column {j + 1}": [row[j] for row in square] for j in range(n)}
    lines["the main diagonal"] = [square[i][i] for i in range(n)]
    lines["the other diagonal"] = [square[i][n - 1 - i] for i in range(n)]
    total = n * (n * n + 1) // 2
    for name, line in lines.items():
        if sum(line) != total:
            return f"{name} sums to {sum(line)}, not {total}"
    return None


def repeat_fault(square: list[list[int]]) -> str | None:
    seen = set()
    for number, row in enumerate(square, 1):
        for value in row:
            if value in seen:
                return f"{value} appears a second time in row {number}"
            seen.add(value)
    return None


def magic_hint(n: int, output: str) -> str:
    """For an output that is known to differ from the one expected square."""
    return magic_fault(n, output) or "a magic square, but not the one the statement builds"
