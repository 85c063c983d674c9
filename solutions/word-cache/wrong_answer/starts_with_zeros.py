"""Mistake: starting with an array of zeros, which seems to hold the word 0."""

capacity, _ = map(int, input().split())
memory, count = [0] * capacity, 0
for word in map(int, input().split()):
    if word not in memory:
        memory[count % capacity] = word
        count += 1
print(count)
