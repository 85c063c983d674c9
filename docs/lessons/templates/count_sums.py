def ways(i: int, total: int) -> int:
    if i == n:
        return 1 if total == wanted else 0
    return ways(i + 1, total) + ways(i + 1, total + a[i])


n, wanted = map(int, input().split())
a = list(map(int, input().split()))
print(ways(0, 0))
