s = input().strip()
border = [0] * len(s)
for i in range(1, len(s)):
    k = border[i - 1]
    while k > 0 and s[i] != s[k]:
        k = border[k - 1]
    border[i] = k + 1 if s[i] == s[k] else 0
print(*border)
