from __future__ import annotations


def multiply(digits: list[int], factor: int) -> None:
    carry = 0
    for i in range(len(digits)):
        carry, digits[i] = divmod(carry + digits[i] * factor, 10)
    while carry > 0:
        carry, digit = divmod(carry, 10)
        digits.append(digit)


digits = [1]
for factor in range(2, int(input()) + 1):
    multiply(digits, factor)
print(*reversed(digits), sep="")
