"""Mistake: charges for a single pile, which needs no step."""

from heapq import heappop, heappush

input()
heap, cost = sorted(map(int, input().split())), 0
while len(heap) > 2:
    joined = heappop(heap) + heappop(heap)
    cost += joined
    heappush(heap, joined)
print(cost + sum(heap))
