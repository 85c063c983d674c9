n = int(input())
parent = [0, 0, *map(int, input().split())]
keys = input()
top, length = [0] * (n + 1), [0] * (n + 1)
for v in range(1, n + 1):
    last = top[parent[v]]
    if keys[v - 1] == "<":
        # What lies under the last letter was the top at that letter's parent.
        top[v] = top[parent[last]]
    else:
        top[v], length[v] = v, length[last] + 1
print(*(length[top[v]] for v in range(1, n + 1)))
