DIGITS = "0123456789ABCDEF"

value, base = map(int, input().split())
written = ""
while value > 0 or not written:
    written = DIGITS[value % base] + written
    value //= base
again = 0
for digit in written:
    again = again * base + DIGITS.index(digit)
print(written, again)
