def phi_of(n: int) -> int:
    phi, p = n, 2
    while p * p <= n:
        if n % p == 0:
            phi -= phi // p
        while n % p == 0:
            n //= p
        p += 1
    return phi - phi // n if n > 1 else phi


a, modulus = map(int, input().split())
phi, exponent = phi_of(modulus), 0
for digit in input().strip():
    exponent = exponent * 10 + int(digit)
    if exponent >= phi:
        exponent = exponent % phi + phi
print(pow(a, exponent, modulus))
