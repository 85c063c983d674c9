"""Mistake: sharing a node between words that merely have the same letter at the same place."""

import sys

print(1 + len({pair for word in sys.stdin.read().split() for pair in enumerate(word)}))
