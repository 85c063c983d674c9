number = int(input())
total, rest = 0, number
while rest > 0:
    digit = rest % 10
    total += digit
    rest //= 10
print(total)
