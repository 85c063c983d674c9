"""Edit Distance (编辑距离).

Idea: a table over the prefixes of both strings. The last step deletes a letter, inserts one, or
pairs the two last letters.
Cost: O(|A| * |B|) time, and two rows of memory.
"""

import sys


def edit_distance(a: str, b: str) -> int:
    above = list(range(len(b) + 1))
    for i in range(1, len(a) + 1):
        row = [i]
        for j in range(1, len(b) + 1):
            paired = above[j - 1] + (a[i - 1] != b[j - 1])
            row.append(min(above[j] + 1, row[j - 1] + 1, paired))
        above = row
    return above[-1]


if __name__ == "__main__":
    a, b = sys.stdin.read().split()
    print(edit_distance(a, b))
