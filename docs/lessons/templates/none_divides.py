limit, k = map(int, input().split())
primes = list(map(int, input().split()))
total = 0
for chosen in range(1 << k):
    multiples, sign = limit, 1
    for i in range(k):
        if chosen >> i & 1:
            multiples, sign = multiples // primes[i], -sign
    total += sign * multiples
print(total)
