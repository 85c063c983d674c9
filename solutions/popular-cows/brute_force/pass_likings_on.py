"""Brute force: work out every liking that follows from the given ones."""

n, m = map(int, input().split())
likes = {cow: {cow} for cow in range(1, n + 1)}
for _ in range(m):
    a, b = map(int, input().split())
    likes[a].add(b)
for middle in likes:
    for cow in likes:
        if middle in likes[cow]:
            likes[cow] |= likes[middle]
print(len(set.intersection(*likes.values())))
