"""Mistake: writing 10 where the check character is X."""

from __future__ import annotations


def mended(code: str) -> str:
    digits = code[:12].replace("-", "")
    total = sum(weight * int(digit) for weight, digit in enumerate(digits, 1))
    return code[:12] + str(total % 11)


if __name__ == "__main__":
    code = input().strip()
    print("Right" if mended(code) == code else mended(code))
