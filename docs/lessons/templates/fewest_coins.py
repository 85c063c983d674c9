NEVER = 10**9

n, amount = map(int, input().split())
fewest = [0] + [NEVER] * amount
for coin in map(int, input().split()):
    for x in range(coin, amount + 1):
        fewest[x] = min(fewest[x], fewest[x - coin] + 1)
print(fewest[amount] if fewest[amount] < NEVER else -1)
