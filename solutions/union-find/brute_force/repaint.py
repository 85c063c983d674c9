"""Brute force: joined vertices share a colour, and each edge repaints a group. O(N * Q)."""

n, operations = map(int, input().split())
colours = list(range(n))
for _ in range(operations):
    is_question, u, v = map(int, input().split())
    if is_question:
        print(int(colours[u] == colours[v]))
    else:
        colours = [colours[u] if colour == colours[v] else colour for colour in colours]
