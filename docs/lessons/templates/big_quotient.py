a, word = input().split()
b, rest = int(word), 0
quotient = []
for digit in a:
    part = rest * 10 + int(digit)
    quotient.append(part // b)
    rest = part % b
first = 0
while first + 1 < len(quotient) and quotient[first] == 0:
    first += 1
print(*quotient[first:], sep="")
print(rest)
