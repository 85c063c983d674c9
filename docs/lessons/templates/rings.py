n = int(input())
for i in range(n):
    row = ""
    for j in range(n):
        inside = min(i, j, n - 1 - i, n - 1 - j)
        row += "#" if inside % 2 == 0 else "."
    print(row)
