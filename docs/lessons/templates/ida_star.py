def estimate() -> int:
    breaks = sum(abs(a[i] - a[i + 1]) != 1 for i in range(n + 1))
    return (breaks + 1) // 2


def dfs(steps: int, limit: int) -> bool:
    at_least = estimate()
    if steps + at_least > limit:
        return False
    if at_least == 0:
        return True
    for i in range(1, n):
        for j in range(i + 1, n + 1):
            a[i : j + 1] = reversed(a[i : j + 1])
            if dfs(steps + 1, limit):
                return True
            a[i : j + 1] = reversed(a[i : j + 1])
    return False


n = int(input())
a = [0, *map(int, input().split()), n + 1]
limit = estimate()
while not dfs(0, limit):
    limit += 1
print(limit)
