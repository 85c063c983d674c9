"""Idea: a formula for each cell. Orders 4k+2 use Strachey's method: four copies of the odd square,
with some columns exchanged between the upper and lower halves. Cost: O(n^2).
"""


def odd(n: int, i: int, j: int) -> int:
    return n * ((i + j + (n + 1) // 2) % n) + (i + 2 * j + 1) % n + 1


def doubly_even(n: int, i: int, j: int) -> int:
    """Complement the centre and the four corner blocks."""
    in_middle = [n // 4 <= k < 3 * n // 4 for k in (i, j)]
    return n * n - (i * n + j) if in_middle[0] == in_middle[1] else i * n + j + 1


def singly_even(n: int, i: int, j: int) -> int:
    half, k = n // 2, n // 4
    on_left = 1 <= j <= k if i % half == k else j < k
    lower = (i >= half) != (on_left or j > n - k)
    return odd(half, i % half, j % half) + half * half * [[0, 2], [3, 1]][lower][j >= half]


n = int(input())
value = odd if n % 2 else singly_even if n % 4 else doubly_even
if n == 2:
    print(-1)
else:
    for i in range(n):
        print(*(value(n, i, j) for j in range(n)))
