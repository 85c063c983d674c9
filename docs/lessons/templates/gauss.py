n = int(input())
rows = [list(map(float, input().split())) for _ in range(n)]
for k in range(n):
    for i in range(k + 1, n):
        if abs(rows[i][k]) > abs(rows[k][k]):
            rows[i], rows[k] = rows[k], rows[i]
    pivot = rows[k][k]
    if abs(pivot) < 1e-6:
        print("no single solution")
        break
    rows[k] = [value / pivot for value in rows[k]]
    for i in range(n):
        times = 0 if i == k else rows[i][k]
        rows[i] = [value - times * other for value, other in zip(rows[i], rows[k])]
else:
    # A loop's else runs only if the loop ended without a break.
    for row in rows:
        print("0.00" if abs(row[n]) < 0.005 else f"{row[n]:.2f}")
