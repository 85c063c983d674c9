n, p = map(int, input().split())
factorial = [1] * p
for i in range(1, p):
    factorial[i] = factorial[i - 1] * i % p
exponent, rest = 0, 1
while n > 0:
    rows = n // p
    # By Wilson's theorem, each full row multiplies the rest by -1.
    if rows % 2 == 1:
        rest = p - rest
    rest = rest * factorial[n % p] % p
    exponent += rows
    n = rows
print(exponent, rest)
