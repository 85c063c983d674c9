"""Brute force: compare from nothing at each position. O(N^2)."""

from os.path import commonprefix

text = input().strip()
print(*(len(commonprefix([text, text[i:]])) for i in range(len(text))))
