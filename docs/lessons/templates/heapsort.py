def sift_up(i: int) -> None:
    while i > 1 and a[i // 2] < a[i]:
        a[i // 2], a[i] = a[i], a[i // 2]
        i //= 2


def sift_down(i: int, count: int) -> None:
    while 2 * i <= count:
        child = 2 * i
        if child < count and a[child + 1] > a[child]:
            child += 1
        if a[i] >= a[child]:
            break
        a[i], a[child] = a[child], a[i]
        i = child


n = int(input())
a = [0, *map(int, input().split())]
for i in range(2, n + 1):
    sift_up(i)
for last in range(n, 1, -1):
    a[1], a[last] = a[last], a[1]
    sift_down(1, last - 1)
print(*a[1:])
