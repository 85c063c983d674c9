MODULUS = 10**9 + 7


def choose(n: int, k: int) -> int:
    if k < 0 or k > n:
        return 0
    return factorial[n] * inverse[k] * inverse[n - k] % MODULUS


a, b, n = map(int, input().split())
factorial, inverse = [1] * (n + 1), [1] * (n + 1)
for i in range(1, n + 1):
    factorial[i] = factorial[i - 1] * i % MODULUS
inverse[n] = pow(factorial[n], MODULUS - 2, MODULUS)
for i in range(n, 0, -1):
    inverse[i - 1] = inverse[i] * i % MODULUS
terms = [pow(a, n - k, MODULUS) * pow(b, k, MODULUS) for k in range(n + 1)]
print(*[choose(n, k) * terms[k] % MODULUS for k in range(n + 1)])
