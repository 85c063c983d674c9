"""Plus and Times (表达式求值).

Idea: keep the terms on a stack. A + starts a new one, and a * multiplies the newest. Only the
last four digits of anything matter.
Cost: O(n) for n characters.
"""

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
    print(value_of(input()))
