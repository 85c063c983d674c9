"""Word Tree (单词查找树).

Idea: build the trie. A word follows the nodes that are there, and adds those that are missing.
Cost: one step for each letter.
"""

from __future__ import annotations

import sys


def trie_of(words: list[str]) -> list[dict[str, int]]:
    """For each node, its children by their letters. The root is node 0."""
    children: list[dict[str, int]] = [{}]
    for word in words:
        node = 0
        for letter in word:
            if letter not in children[node]:
                children[node][letter] = len(children)
                children.append({})
            node = children[node][letter]
    return children


if __name__ == "__main__":
    print(len(trie_of(sys.stdin.read().split())))
