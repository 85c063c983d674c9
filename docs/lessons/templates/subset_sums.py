n, wanted = map(int, input().split())
can = 1
for weight in map(int, input().split()):
    can |= can << weight
print(bin(can).count("1"))
print("yes" if can >> wanted & 1 else "no")
