def dfs(steps: int, limit: int) -> bool:
    last = chain[-1]
    if last == goal:
        return True
    if steps == limit:
        return False
    for i in range(steps, -1, -1):
        if last + chain[i] > goal:
            continue
        chain.append(last + chain[i])
        if dfs(steps + 1, limit):
            return True
        chain.pop()
    return False


goal = int(input())
chain, limit = [1], 0
while not dfs(0, limit):
    limit += 1
print(limit)
print(*chain)
