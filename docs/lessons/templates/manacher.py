s = input()
n, centre, last = len(s), 0, 0  # the palindrome that reaches furthest right
radius = [0] * n
for i in range(n):
    r = min(radius[2 * centre - i], last - i) if i < last else 0
    while r < i and i + r + 1 < n and s[i - r - 1] == s[i + r + 1]:
        r += 1
    radius[i] = r
    if i + r > last:
        centre, last = i, i + r
print(*radius)
