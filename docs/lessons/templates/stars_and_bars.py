MODULUS = 10**9 + 7

n, k = map(int, input().split())
least = list(map(int, input().split()))
stars = n - sum(least)
top = bottom = 1
for i in range(1, k):
    top = top * (stars + i) % MODULUS
    bottom = bottom * i % MODULUS
print(top * pow(bottom, MODULUS - 2, MODULUS) % MODULUS if stars >= 0 else 0)
