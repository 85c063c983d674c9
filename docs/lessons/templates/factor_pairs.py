n = int(input())
factors, d = 0, 1
while d * d <= n:
    if n % d == 0:
        partner = n // d
        print(d, partner)
        factors += 1
        if partner != d:
            factors += 1
    d += 1
print(factors)
