def rings(rng):
    def drawn(n, rim, inner):
        if n < 3:
            return [rim * n] * n
        return [rim * n, *(rim + row + rim for row in drawn(n - 2, inner, rim)), rim * n]

    return [n := rng.randint(1, 12)], drawn(n, "#", ".")


def largest_rings(rng):
    yield [1000]
