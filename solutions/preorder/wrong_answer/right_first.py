"""Mistake: listing the right subtree before the left, as reversing the postorder does."""

from __future__ import annotations

import sys


def preorder(inorder: str, postorder: str) -> str:
    if not inorder:
        return ""
    root = postorder[-1]
    size = inorder.index(root)
    left = preorder(inorder[:size], postorder[:size])
    right = preorder(inorder[size + 1 :], postorder[size:-1])
    return root + right + left


if __name__ == "__main__":
    print(preorder(*sys.stdin.read().split()))
