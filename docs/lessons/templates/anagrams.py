MODULUS = 10**9 + 7

word = input().strip()
n = len(word)
factorial = [1] * (n + 1)
for i in range(1, n + 1):
    factorial[i] = factorial[i - 1] * i % MODULUS
ways = factorial[n]
for letter in sorted(set(word)):
    count = word.count(letter)
    ways = ways * pow(factorial[count], MODULUS - 2, MODULUS) % MODULUS
print(ways)
