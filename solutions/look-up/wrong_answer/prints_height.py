"""Mistake: printing the taller cow's height, and not its number."""

from __future__ import annotations

import sys


def next_taller(heights: list[int]) -> list[int]:
    answers = [0] * len(heights)
    waiting: list[int] = []
    for cow, height in enumerate(heights):
        while waiting and heights[waiting[-1]] < height:
            answers[waiting.pop()] = height
        waiting.append(cow)
    return answers


if __name__ == "__main__":
    n, *heights = map(int, sys.stdin.read().split())
    print("\n".join(map(str, next_taller(heights[:n]))))
