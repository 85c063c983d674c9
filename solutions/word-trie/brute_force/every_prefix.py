"""Brute force: count the different prefixes, the empty one too."""

import sys

print(len({word[:i] for word in sys.stdin.read().split() for i in range(len(word) + 1)}))
