from __future__ import annotations


def moves(word: str) -> list[str]:
    return [word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)]


start, goal = input().split()
layer, seen, steps = [{start}, {goal}], [{start}, {goal}], 0
while not layer[0] & layer[1]:
    side = steps % 2
    layer[side] = {after for word in layer[side] for after in moves(word)} - seen[side]
    seen[side] |= layer[side]
    steps += 1
print(steps)
