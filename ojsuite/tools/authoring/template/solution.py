"""TODO: the idea and its cost. This example adds 1..n by pairing the ends, in O(1)."""


def triangle(n: int) -> int:
    return n * (n + 1) // 2


if __name__ == "__main__":
    print(triangle(int(input())))
