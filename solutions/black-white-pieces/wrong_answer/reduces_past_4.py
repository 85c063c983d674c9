"""Mistake: keeps reducing below four of each colour, where the ending has to take over."""

n = int(input())
row = "o" * n + "*" * n + "--"
print(row)
for source in [at for k in range(n, 1, -1) for at in (k - 1, 2 * k - 2)] + [0]:
    row = row.replace("--", row[source : source + 2])
    row = row[:source] + "--" + row[source + 2 :]
    print(row)
