from __future__ import annotations


def add(word: str) -> None:
    node = 0
    for c in word:
        if c not in child[node]:
            child[node][c] = len(child)
            child.append({})
            words.append(0)
        node = child[node][c]
        words[node] += 1


def count_starting(prefix: str) -> int:
    node = 0
    for c in prefix:
        if c not in child[node]:
            return 0
        node = child[node][c]
    return words[node]


n, questions = map(int, input().split())
child: list[dict[str, int]] = [{}]
words = [0]
for word in input().split():
    add(word)
for prefix in input().split():
    print(count_starting(prefix))
