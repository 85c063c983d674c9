"""A second way: the memory is the last M words that were looked up."""

from __future__ import annotations

capacity, _ = map(int, input().split())
looked_up: list[str] = []
for word in input().split():
    if word not in looked_up[-capacity:]:
        looked_up.append(word)
print(len(looked_up))
