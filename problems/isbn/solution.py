"""ISBN (ISBN 号码).

Idea: weigh the nine digits, and look the remainder up in a string of the eleven characters.
Cost: one step for each character.
"""

from __future__ import annotations


def mended(code: str) -> str:
    digits = code[:12].replace("-", "")
    total = sum(weight * int(digit) for weight, digit in enumerate(digits, 1))
    return code[:12] + "0123456789X"[total % 11]


if __name__ == "__main__":
    code = input().strip()
    print("Right" if mended(code) == code else mended(code))
