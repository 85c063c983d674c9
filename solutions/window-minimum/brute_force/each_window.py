"""Brute force: look through each window. O(N * M)."""

n, width = map(int, input().split())
scores = list(map(int, input().split()))
for first in range(n - width + 1):
    print(min(scores[first : first + width]))
