s = input().strip()
n, left, right = len(s), 0, 0
z = [n] + [0] * (n - 1)
for i in range(1, n):
    if i < right:
        z[i] = min(z[i - left], right - i)
    while i + z[i] < n and s[z[i]] == s[i + z[i]]:
        z[i] += 1
    if i + z[i] > right:
        left, right = i, i + z[i]
print(*z)
