from __future__ import annotations


def visit(node: int) -> None:
    if node == 0:
        return
    letter = chr(ord("A") + node - 1)
    left, right = children[node - 1]
    preorder.append(letter)
    visit(left)
    inorder.append(letter)
    visit(right)
    postorder.append(letter)


n = int(input())
children = [list(map(int, input().split())) for _ in range(n)]
preorder: list[str] = []
inorder: list[str] = []
postorder: list[str] = []
visit(1)
for order in preorder, inorder, postorder:
    print("".join(order))
