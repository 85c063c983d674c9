"""Mistake: steps down when the number leaves 1 on division by N, which none does for N = 1."""

n = int(input())
square = {}
i, j = 0, (n + 1) // 2
for key in range(1, n * n + 1):
    i, j = (i + 1, j) if key % n == 1 else (i - 1, j + 1)
    i, j = n if i == 0 else i, 1 if j > n else j
    square[i, j] = key
for i in range(1, n + 1):
    print(*(square.get((i, j), 0) for j in range(1, n + 1)))
