from template_cases.common import letters, numbers, subsets, yes


def waiting_room(rng):
    lines, waiting, called = [], [], []
    for _ in range(24):
        if waiting and rng.random() < 0.4:
            urgent = [one for one in waiting if one[1] == max(other[1] for other in waiting)]
            patient = min(urgent, key=lambda one: one[2])
            waiting.remove(patient)
            called.append(patient[0])
            lines.append(2)
        else:
            waiting.append([letters(rng, 5, "abcdef"), *numbers(rng, 2, 1, 3)])
            lines.append([1, *waiting[-1]])
    return [len(lines), *lines], called


def dearest_within(rng):
    lines, prices, paid = [[rng.randint(1, 2), rng.randint(0, 7)] for _ in range(24)], [], []
    for kind, x in lines:
        if kind == 1:
            prices.append(x)
        else:
            paid.append(max((price for price in prices if price <= x), default=-1))
            if paid[-1] >= 0:
                prices.remove(paid[-1])
    return [len(lines), *lines], paid


def subset_sums(rng):
    a, wanted = numbers(rng, rng.randint(1, 7), 1, rng.choice([5, 70])), rng.randint(0, 30)
    sums = set(map(sum, subsets(a)))
    return [[len(a), wanted], a], [len(sums), yes(wanted in sums)]


def hash_table(rng):
    a = rng.choices(numbers(rng, 9, -20, 20), k=rng.randint(1, 15))
    return [len(a), a], [[a[: i + 1].count(key) for i, key in enumerate(a)]]


def two_stacks(rng):
    room, stacks, lines, printed = rng.randint(1, 5), {"L": [], "R": []}, [], []
    for side in rng.choices("LR", k=30):
        if rng.random() < 0.4:
            lines.append([2, side])
            printed.append(stacks[side].pop() if stacks[side] else "empty")
            continue
        lines.append([1, side, x := rng.randint(-9, 9)])
        if sum(map(len, stacks.values())) == room:
            printed.append("full")
        else:
            stacks[side].append(x)
    return [[room, len(lines)], *lines], printed


def child_sibling(rng):
    n = rng.randint(2, 15)
    parents, paths = [rng.randint(1, v - 1) for v in range(2, n + 1)], {1: [1]}
    for v, parent in enumerate(parents, 2):
        paths[v] = [*paths[parent], v]
    return [n, parents], [sorted(paths, key=paths.get)]


def largest_waiting_room(rng):
    values = [0, 1, 10**9]
    came = [[1, f"{i:a>10}", *rng.choices(values, k=2)] for i in range(95000)]
    yield [10**5, *came, *[2] * 5000]


def largest_dearest_within(rng):
    half = 50000
    yield [10**5, *([1, 10**9] for _ in range(half)), *[[2, 10**9]] * half]
    yield [10**5, *([1 + (i % 3 == 0), rng.randint(0, 10**9)] for i in range(10**5))]


def largest_subset_sums(rng):
    yield [[1000, 10**6], [999, 1001] * 500]
    yield [[1, 0], [10**6]]


def largest_hash_table(rng):
    n, far = 10**5, 10**18
    yield [n, [far, -far, *numbers(rng, n - 4, -far, far), -far, far]]
    yield [n, [i % 70000 << 32 for i in range(n)]]


def largest_two_stacks(rng):
    n = 10**5
    for side, x in ("L", 10**9), ("R", -(10**9)):
        yield [[n, 2 * n], *[[1, side, x]] * (n + 1), *[[2, side]] * (n - 1)]


def largest_child_sibling(rng):
    n = 10**5
    yield [n, list(range(1, n))]
    yield [n, [1] * (n - 1)]
