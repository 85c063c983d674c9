"""Finding the Preorder (求先序排列).

Idea: the postorder ends in the root, which cuts the inorder into the two subtrees.
Cost: O(n^2).
"""

from __future__ import annotations

import sys


def preorder(inorder: str, postorder: str) -> str:
    if not inorder:
        return ""
    root = postorder[-1]
    size = inorder.index(root)
    left = preorder(inorder[:size], postorder[:size])
    right = preorder(inorder[size + 1 :], postorder[size:-1])
    return root + left + right


if __name__ == "__main__":
    print(preorder(*sys.stdin.read().split()))
