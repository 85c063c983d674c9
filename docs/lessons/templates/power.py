def power(base: int, exponent: int, modulus: int) -> int:
    result = 1 % modulus
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result


a, b, p = map(int, input().split())
print(power(a, b, p))
