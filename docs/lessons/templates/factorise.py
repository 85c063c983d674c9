n = int(input())
p = 2
while p * p <= n:
    exponent = 0
    while n % p == 0:
        n //= p
        exponent += 1
    if exponent > 0:
        print(p, exponent)
    p += 1
if n > 1:
    print(n, 1)
