n, k = map(int, input().split())
rows, orders = 1, 1
for place in range(1, k + 1):
    rows *= n - place + 1
    orders *= place
print(rows, rows // orders)
