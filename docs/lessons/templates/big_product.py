a, b = ([int(digit) for digit in reversed(word)] for word in input().split())
product = [0] * (len(a) + len(b))
for i in range(len(a)):
    for j in range(len(b)):
        product[i + j] += a[i] * b[j]
for k in range(len(product) - 1):
    product[k + 1] += product[k] // 10
    product[k] %= 10
while len(product) > 1 and product[-1] == 0:
    product.pop()
print(*reversed(product), sep="")
