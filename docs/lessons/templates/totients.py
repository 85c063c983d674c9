n = int(input())
phi = list(range(n + 1))
for p in range(2, n + 1):
    # Only a prime has been left alone by all the smaller primes.
    if phi[p] == p:
        for multiple in range(p, n + 1, p):
            phi[multiple] -= phi[multiple] // p
print(*phi[1:])
