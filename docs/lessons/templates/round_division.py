a, b = map(int, input().split())
down, rest = a // b, a % b
up = down
if rest > 0:
    up += 1
print(down, up, rest)
