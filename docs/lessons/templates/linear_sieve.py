n = int(input())
smallest = [0] * (n + 1)
primes = []
for i in range(2, n + 1):
    if smallest[i] == 0:
        smallest[i] = i
        primes.append(i)
    for p in primes:
        if p > n // i:
            break
        smallest[i * p] = p
        # A larger prime would not be the smallest factor of its product with i.
        if i % p == 0:
            break
print(*smallest[2:])
