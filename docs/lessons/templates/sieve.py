n = int(input())
is_crossed = [False] * (n + 1)
p = 2
while p * p <= n:
    if not is_crossed[p]:
        for multiple in range(p * p, n + 1, p):
            is_crossed[multiple] = True
    p += 1
for p in range(2, n + 1):
    if not is_crossed[p]:
        print(p)
