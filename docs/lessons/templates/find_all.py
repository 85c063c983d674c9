wanted = input()
line = input().lower()
at = line.find(wanted)
while at != -1:
    print(at)
    at = line.find(wanted, at + 1)
