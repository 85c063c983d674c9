import itertools

from template_cases.common import numbers, subsets


def group_knapsack(rng):
    room, groups = (
        rng.randint(1, 12),
        [[numbers(rng, 2, 0, 6) for _ in range(k)] for k in numbers(rng, 3, 1, 3)],
    )
    picks = itertools.product(*([[0, 0], *group] for group in groups))
    best = max(sum(v for _, v in pick) for pick in picks if sum(w for w, _ in pick) <= room)
    return [[3, room], *([len(group), *itertools.chain(*group)] for group in groups)], [best]


def two_hands(rng):
    keys, n = numbers(rng, 2, 1, 7)
    notes, totals = numbers(rng, n, 1, keys), []
    for hands in itertools.product([1, -1], repeat=n):
        ways = [
            [start, *(x for x, h in zip(notes, hands, strict=True) if h == hand)]
            for hand, start in [(1, 1), (-1, keys)]
        ]
        totals.append(sum(abs(a - b) for way in ways for a, b in itertools.pairwise(way)))
    return [[keys, n], notes], [min(totals)]


def window_steps(rng):
    n, reach = numbers(rng, 2, 1, 8)
    costs = numbers(rng, n, -3, 9)
    trips = [[0, *part, n] for part in subsets(range(1, n))]
    short = [trip for trip in trips if all(b - a <= reach for a, b in itertools.pairwise(trip))]
    return [[n, reach], costs], [min(sum(costs[i - 1] for i in trip[1:]) for trip in short)]


def digit_dp(rng):
    limit, wanted = rng.randint(0, 3000), rng.randint(0, 20)
    return [[limit, wanted]], [sum(sum(map(int, str(x))) == wanted for x in range(limit + 1))]


def largest_digit_dp(rng):
    yield [[10**18, 170]]
    yield [[10**18 - 1, 81]]
    yield [[10**18, 10**9]]


def largest_group_knapsack(rng):
    def group():
        weights = [rng.randint(0, 150), *numbers(rng, 8, 8000, 10**4), 10**4]
        return [10, *(x for weight in weights for x in (weight, 10**9))]

    yield [[100, 10**4], *(group() for _ in range(100))]


def largest_two_hands(rng):
    yield [[100, 500], [1, 100, *numbers(rng, 498, 1, 100)]]


def largest_window_steps(rng):
    n = 10**5
    yield [[n, 1], [10**9] * n]
    yield [[n, n], [-(10**9)] * n]
    yield [[n, 1000], numbers(rng, n, 0, 10**9)]
