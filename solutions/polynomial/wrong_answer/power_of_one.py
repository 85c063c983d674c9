"""Mistake: printing `x^1`."""


def term(coefficient: int, exponent: int, is_first: bool) -> str:
    text = ""
    if coefficient < 0:
        text += "-"
    elif not is_first:
        text += "+"
    if abs(coefficient) != 1 or exponent == 0:
        text += str(abs(coefficient))
    if exponent >= 1:
        text += "x"
    if exponent >= 1:
        text += f"^{exponent}"
    return text


if __name__ == "__main__":
    n = int(input())
    coefficients = [int(word) for word in input().split()]
    for i in range(n + 1):
        if coefficients[i] != 0:
            print(term(coefficients[i], n - i, i == 0), end="")
    print()
