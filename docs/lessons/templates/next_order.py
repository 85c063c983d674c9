n = int(input())
a = list(map(int, input().split()))
tail = n - 1
while tail > 0 and a[tail - 1] >= a[tail]:
    tail -= 1
if tail > 0:
    larger = max(i for i in range(tail, n) if a[i] > a[tail - 1])
    a[tail - 1], a[larger] = a[larger], a[tail - 1]
a[tail:] = reversed(a[tail:])
print(*a)
