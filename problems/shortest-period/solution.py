"""Shortest Period (Radio Transmission 无线传输).

Idea: a period of p is a border of length L - p. The prefix function of KMP finds the longest
border.
Cost: O(L).
"""

from __future__ import annotations

import sys


def borders(text: str) -> list[int]:
    """For each prefix, the length of its longest border."""
    border = [0] * len(text)
    for i in range(1, len(text)):
        k = border[i - 1]
        while k > 0 and text[i] != text[k]:
            k = border[k - 1]
        if text[i] == text[k]:
            k += 1
        border[i] = k
    return border


if __name__ == "__main__":
    _, text = sys.stdin.read().split()
    print(len(text) - borders(text)[-1])
