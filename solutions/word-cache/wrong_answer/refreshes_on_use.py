"""Mistake: moving a word to the back when it is used again."""

from __future__ import annotations

import sys
from collections import deque

LARGEST_WORD = 1000


def look_ups(capacity: int, words: list[int]) -> int:
    memory: deque[int] = deque()
    is_stored = [False] * (LARGEST_WORD + 1)
    count = 0
    for word in words:
        if is_stored[word]:
            memory.remove(word)
            memory.append(word)
            continue
        count += 1
        memory.append(word)
        is_stored[word] = True
        if len(memory) > capacity:
            is_stored[memory.popleft()] = False
    return count


if __name__ == "__main__":
    capacity, n, *words = map(int, sys.stdin.read().split())
    print(look_ups(capacity, words[:n]))
