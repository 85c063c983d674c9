n, changes = map(int, input().split())
step = [0] * (n + 2)
for _ in range(changes):
    left, right, x = map(int, input().split())
    step[left] += x
    step[right + 1] -= x
values = [0]
for i in range(1, n + 1):
    values.append(values[-1] + step[i])
print(*values[1:])
