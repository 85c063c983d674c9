"""Mistake: ending the recursion at a single node without printing it."""

from __future__ import annotations

import sys


def preorder(inorder: str, postorder: str) -> str:
    if len(inorder) <= 1:
        return ""
    root = postorder[-1]
    size = inorder.index(root)
    left = preorder(inorder[:size], postorder[:size])
    right = preorder(inorder[size + 1 :], postorder[size:-1])
    return root + left + right


if __name__ == "__main__":
    print(preorder(*sys.stdin.read().split()))
