"""Counting All Digits (数字计数).

Idea: choose the digits from the left, and remember each state. Subtract the counts up to a - 1.
Cost: O(d^2) states for d digits.
"""

from __future__ import annotations

import sys
from functools import lru_cache


def times_up_to(limit: int, wanted: int) -> int:
    digits = list(map(int, str(limit)))

    @lru_cache(maxsize=None)
    def total(place: int, used: int, is_tight: bool, has_begun: bool) -> int:
        if place == len(digits):
            return used
        highest, found = digits[place] if is_tight else 9, 0
        for digit in range(highest + 1):
            is_written = has_begun or digit > 0
            now_used = used + (is_written and digit == wanted)
            found += total(place + 1, now_used, is_tight and digit == highest, is_written)
        return found

    return total(0, 0, True, False)


if __name__ == "__main__":
    a, b = map(int, sys.stdin.read().split())
    print(*(times_up_to(b, digit) - times_up_to(a - 1, digit) for digit in range(10)))
