number, product = 0, 1
for _ in range(int(input())):
    divisor, remainder = map(int, input().split())
    while number % divisor != remainder:
        number += product
    product *= divisor
print(number)
