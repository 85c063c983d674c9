"""Mistake: missing a match that comes straight after another."""

from __future__ import annotations

import sys


def places_of(word: str, text: str) -> list[int]:
    word, text = f" {word.lower()} ", f" {text.lower()} "
    places = []
    place = text.find(word)
    while place != -1:
        places.append(place)
        place = text.find(word, place + len(word))
    return places


if __name__ == "__main__":
    word = sys.stdin.readline().strip()
    places = places_of(word, sys.stdin.readline().rstrip())
    print(f"{len(places)} {places[0]}" if places else -1)
