from __future__ import annotations

from heapq import heappop, heappush


class Patient:
    def __init__(self, name: str, urgency: int, minutes: int, arrival: int) -> None:
        self.name = name
        self.key = (-urgency, minutes, arrival)

    def __lt__(self, other: Patient) -> bool:
        return self.key < other.key


waiting: list[Patient] = []
for arrival in range(1, int(input()) + 1):
    kind, *words = input().split()
    if kind == "1":
        heappush(waiting, Patient(words[0], int(words[1]), int(words[2]), arrival))
    else:
        print(heappop(waiting).name)
