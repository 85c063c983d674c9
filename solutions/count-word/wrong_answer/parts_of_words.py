"""Mistake: counting a match inside a longer word."""

from __future__ import annotations

import sys


def places_of(word: str, text: str) -> list[int]:
    word, text = word.lower(), text.lower()
    places = []
    place = text.find(word)
    while place != -1:
        places.append(place)
        place = text.find(word, place + 1)
    return places


if __name__ == "__main__":
    word = sys.stdin.readline().strip()
    places = places_of(word, sys.stdin.readline().rstrip())
    print(f"{len(places)} {places[0]}" if places else -1)
