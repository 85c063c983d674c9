s = input().strip()
# Of the palindromes so far, the one around centre reaches furthest right, to last.
n, centre, last = len(s), 0, 0
radius = [0] * n
for i in range(n):
    r = min(radius[2 * centre - i], last - i) if i < last else 0
    while r < i and i + r + 1 < n and s[i - r - 1] == s[i + r + 1]:
        r += 1
    radius[i] = r
    if i + r > last:
        centre, last = i, i + r
print(*radius)
