def euclid(a: int, b: int) -> int:
    return a if b == 0 else euclid(b, a % b)


a, b = map(int, input().split())
divisor = euclid(a, b)
print(divisor, a // divisor * b)
