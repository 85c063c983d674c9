from template_cases.common import numbers, span


def best_stretch(rng):
    a = numbers(rng, n := rng.randint(1, 13), -9, 6)
    lines, answers = [[n, 16], a[:]], []
    for _ in range(8):
        i, x, (left, right) = rng.randint(1, n), rng.randint(-9, 9), span(rng, n)
        a[i - 1] = x
        lines += [1, i, x], [2, left, right]
        answers.append(max(sum(a[s:e]) for e in range(left, right + 1) for s in range(left - 1, e)))
    return lines, answers


def two_tags(rng):
    a = numbers(rng, n := rng.randint(1, 13), 0, 10**9)
    lines, answers = [[n, 30], a[:]], []
    for kind in [*numbers(rng, 29, 1, 3), 3]:
        (left, right), x = span(rng, n), rng.choice([0, 1, 2, 10**9, rng.randint(0, 10**9)])
        if kind == 3:
            lines.append([kind, left, right])
            answers.append(sum(a[left - 1 : right]) % (10**9 + 7))
        else:
            lines.append([kind, left, right, x])
            a[left - 1 : right] = [v * x if kind == 1 else v + x for v in a[left - 1 : right]]
    return lines, answers


def _rectangle(rng, xs, ys):
    (left, right), (bottom, top) = sorted(rng.sample(xs, 2)), sorted(rng.sample(ys, 2))
    return [left, bottom, right, top]


def rectangle_union(rng):
    shapes = [_rectangle(rng, range(-4, 8), range(-4, 8)) for _ in range(rng.randint(1, 6))]
    cells = {(x, y) for a, b, c, d in shapes for x in range(a, c) for y in range(b, d)}
    return [len(shapes), *shapes], [len(cells)]


# Most operations below take the whole range, which the Python twin does in one step.


def largest_best_stretch(rng):
    n = 10**5
    for x in 10**9, -(10**9):
        changes = ([1, rng.randint(1, n), -x] for _ in range(1500))
        mixed = [row for change in changes for row in (change, [2, *span(rng, n)])]
        yield [[n, n], [x] * n, *[[2, 1, n]] * (n - 3002), *mixed, [1, n, x], [2, n, n]]


def largest_two_tags(rng):
    n = 10**5
    whole = [[1 + i % 2, 1, n, 10**9] for i in range(n - 6001)]
    mixed = [[1 + i % 3, *span(rng, n), 10**9][: 3 if i % 3 == 2 else 4] for i in range(6000)]
    yield [[n, n], [10**9] * n, *whole, *mixed, [3, n, n]]


def largest_rectangle_union(rng):
    n, far = 10**5, 10**9
    some = [_rectangle(rng, range(-far, 0), range(-far, far)) for _ in range(4000)]
    tall = [[x, -far, x + 9000, far] for x in numbers(rng, n - 4000, 0, far - 9000)]
    yield [n, *some, *tall]
    yield [2, [-far, -far, far, far], [0, 0, 1, 1]]
