"""Mistake: printing four digits, such as `0004`."""

MODULUS = 10000


def value_of(expression: str) -> int:
    words = expression.replace("+", " + ").replace("*", " * ").split()
    terms = [int(words[0]) % MODULUS]
    for i in range(1, len(words), 2):
        number = int(words[i + 1]) % MODULUS
        if words[i] == "+":
            terms.append(number)
        else:
            terms[-1] = terms[-1] * number % MODULUS
    return sum(terms) % MODULUS


if __name__ == "__main__":
    print(f"{value_of(input()):04}")
