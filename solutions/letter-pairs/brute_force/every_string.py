"""Brute force: grow every string, a pair at a time."""

from __future__ import annotations


def grown(text: str, unused: set[str]) -> list[str]:
    steps = [(pair, pair.replace(text[-1], "", 1)) for pair in unused if text[-1] in pair]
    longer = [one for pair, letter in steps for one in grown(text + letter, unused - {pair})]
    return longer if unused else [text]


pairs = {input() for _ in range(int(input()))}
strings = [text for letter in set("".join(pairs)) for text in grown(letter, pairs)]
print(min(strings, default="No Solution"))
