n = int(input())
total = [0] + list(map(int, input().split()))
# Children have larger numbers than their parent, so they are finished first.
for i in range(n, 0, -1):
    if 2 * i <= n:
        total[i] += total[2 * i]
    if 2 * i + 1 <= n:
        total[i] += total[2 * i + 1]
print(*total[1:])
