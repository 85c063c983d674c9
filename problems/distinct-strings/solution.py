"""Different Strings (字符串哈希).

Idea: a set finds equal strings by their hashes, and then compares them to be sure.
Cost: O(total length).
"""

from __future__ import annotations

import sys

if __name__ == "__main__":
    n = int(sys.stdin.readline())
    print(len({sys.stdin.readline().strip() for _ in range(n)}))
