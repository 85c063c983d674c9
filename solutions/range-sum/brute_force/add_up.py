"""Brute force: add up each range. O(N * Q)."""

_, questions = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(questions):
    left, right = map(int, input().split())
    print(sum(values[left:right]))
