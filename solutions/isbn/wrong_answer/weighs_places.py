"""Mistake: weighting a digit by its place in the string, which counts the hyphens too."""

from __future__ import annotations


def mended(code: str) -> str:
    digits = code[:12].replace("-", "0")
    total = sum(weight * int(digit) for weight, digit in enumerate(digits, 1))
    return code[:12] + "0123456789X"[total % 11]


if __name__ == "__main__":
    code = input().strip()
    print("Right" if mended(code) == code else mended(code))
