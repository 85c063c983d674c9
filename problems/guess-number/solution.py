"""Guess the Number (猜数).

Idea: binary search. Guess the middle of the range that is left, and keep the half that the reply
points to.
Cost: at most 30 guesses.
"""

from __future__ import annotations


def ask(guess: int) -> int:
    print(guess, flush=True)  # without the flush, the judge would never see it
    return int(input())


def find(low: int, high: int) -> None:
    middle = (low + high) // 2
    reply = ask(middle)
    if reply < 0:
        find(middle + 1, high)
    elif reply > 0:
        find(low, middle - 1)


if __name__ == "__main__":
    find(1, 10**9)
