"""Brute force: list every floor that the lift can be on after each number of presses."""

n, start, goal = map(int, input().split())
jumps = [0, *map(int, input().split())]
floors, presses = {start}, 0
while goal not in floors and presses <= n:
    moved = {floor + sign * jumps[floor] for floor in floors for sign in (1, -1)}
    floors = {floor for floor in moved if 1 <= floor <= n}
    presses += 1
print(presses if goal in floors else -1)
