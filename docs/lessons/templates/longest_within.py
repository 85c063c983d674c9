n, limit = map(int, input().split())
a = list(map(int, input().split()))
total, left, longest = 0, 0, 0
for right in range(n):
    total += a[right]
    while total > limit:
        total -= a[left]
        left += 1
    longest = max(longest, right - left + 1)
print(longest)
