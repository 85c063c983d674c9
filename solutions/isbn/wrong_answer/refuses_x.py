"""Mistake: never accepting a code that rightly ends in X."""

from __future__ import annotations


def mended(code: str) -> str:
    digits = code[:12].replace("-", "")
    total = sum(weight * int(digit) for weight, digit in enumerate(digits, 1))
    return code[:12] + "0123456789X"[total % 11]


if __name__ == "__main__":
    code = input().strip()
    print("Right" if mended(code) == code and code[12].isdigit() else mended(code))
