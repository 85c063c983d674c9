n = int(input())
a = list(map(int, input().split()))
for first in range(n - 1):
    best = first
    for i in range(first + 1, n):
        if a[i] < a[best]:
            best = i
    a[first], a[best] = a[best], a[first]
print(*a)
