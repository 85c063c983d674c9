a, b = input().split()
if len(a) < len(b) or (len(a) == len(b) and a < b):
    a, b = b, a
    print("-", end="")
a, b = a[::-1], b[::-1]
digits = []
borrow = 0
for i in range(len(a)):
    digit = int(a[i]) - borrow
    if i < len(b):
        digit -= int(b[i])
    borrow = 1 if digit < 0 else 0
    digits.append(digit + 10 * borrow)
while len(digits) > 1 and digits[-1] == 0:
    digits.pop()
print(*reversed(digits), sep="")
