from template_cases.common import letters, numbers, subsets


def common_subsequence(rng):
    a, b = letters(rng, 7, "abc"), letters(rng, 7, "abc")
    return [a, b], [max(map(len, set(subsets(a)) & set(subsets(b))))]


def rising_lengths(rng):
    a = numbers(rng, n := rng.randint(1, 8), 1, 6)
    rising = [[p for p in subsets(a[:i]) if [*p, a[i]] == sorted({*p, a[i]})] for i in range(n)]
    return [n, a], [[1 + max(map(len, parts)) for parts in rising]]


def join_neighbours(rng):
    def cost(a):
        joined = ([*a[:i], a[i] + a[i + 1], *a[i + 2 :]] for i in range(len(a) - 1))
        return min((b[i] + cost(b) for i, b in enumerate(joined)), default=0)

    a = numbers(rng, rng.randint(1, 6))
    return [len(a), a], [cost(a)]


def largest_common_subsequence(rng):
    yield ["".join(rng.choices("az", k=2000)) for _ in range(2)]


def largest_rising_lengths(rng):
    yield [10**5, [*range(-(10**9), 10**9 - 20000, 20000), 10**9]]
    yield [10**5, numbers(rng, 10**5, -(10**9), 10**9)]


def largest_join_neighbours(rng):
    yield [300, [10**9] * 300]
    yield [300, [0, *numbers(rng, 299, 0, 10**9)]]
