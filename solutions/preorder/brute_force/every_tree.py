"""Brute force: build every tree with this inorder."""

from __future__ import annotations


def trees(inorder: str) -> list[tuple[str, str]]:
    """The preorder and the postorder of each."""
    return [
        (root + left[0] + right[0], left[1] + right[1] + root)
        for i, root in enumerate(inorder)
        for left in trees(inorder[:i])
        for right in trees(inorder[i + 1 :])
    ] or [("", "")]


inorder, postorder = input(), input()
print(*(pre for pre, post in trees(inorder) if post == postorder))
