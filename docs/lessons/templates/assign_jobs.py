n = int(input())
price = [list(map(int, input().split())) for _ in range(n)]
cheapest = [0] * (1 << n)
for mask in range(1, 1 << n):
    worker = bin(mask).count("1") - 1
    jobs = [job for job in range(n) if mask & (1 << job)]
    cheapest[mask] = min(cheapest[mask ^ (1 << job)] + price[worker][job] for job in jobs)
print(cheapest[-1])
