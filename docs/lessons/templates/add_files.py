with open("add.in") as given, open("add.out", "w") as answer:
    a, b = map(int, given.read().split())
    print(a + b, file=answer)
