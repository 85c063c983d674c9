lamps, n = map(int, input().split())
for _ in range(n):
    action, k = input().split()
    mask = 1 << int(k)
    if action == "on":
        lamps |= mask
    elif action == "off":
        lamps &= ~mask
    else:
        lamps ^= mask
lit = 0
for place in range(60):
    lit += (lamps >> place) & 1
print(lamps, lit)
