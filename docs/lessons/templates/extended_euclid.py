a, modulus = map(int, input().split())
b, x_of_a, x_of_b = modulus, 1, 0
while b != 0:
    times = a // b
    a, b = b, a - times * b
    x_of_a, x_of_b = x_of_b, x_of_a - times * x_of_b
print(x_of_a % modulus if a == 1 else -1)
