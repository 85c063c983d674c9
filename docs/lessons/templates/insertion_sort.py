n = int(input())
a = list(map(int, input().split()))
for i in range(1, n):
    card, gap = a[i], i
    while gap > 0 and a[gap - 1] > card:
        a[gap] = a[gap - 1]
        gap -= 1
    a[gap] = card
print(*a)
