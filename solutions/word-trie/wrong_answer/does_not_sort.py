"""Mistake: comparing each word with the one before, in a list that is not sorted."""

import sys
from os.path import commonprefix

words = ["", *sys.stdin.read().split()]
print(1 + sum(len(b) - len(commonprefix([a, b])) for a, b in zip(words, words[1:])))
