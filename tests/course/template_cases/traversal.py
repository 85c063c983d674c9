from template_cases.common import both_ways, distances, some_graph


def tree_orders(rng):
    paths = [""]  # 1 is a step to the left, and 3 to the right
    for _ in range(rng.randint(0, 9)):
        paths.append(
            rng.choice([p + step for p in paths for step in "13" if p + step not in paths])
        )
    children = [[paths.index(p + s) + 1 if p + s in paths else 0 for s in "13"] for p in paths]
    orders = [sorted((p + end, chr(65 + i)) for i, p in enumerate(paths)) for end in "024"]
    return [len(paths), *children], ["".join(letter for _, letter in one) for one in orders]


def components(rng):
    n, edges = some_graph(rng)
    firsts = [min(distances(v, both_ways(edges))) for v in range(1, n + 1)]
    return [[n, len(edges)], *edges], [[sorted(set(firsts)).index(v) + 1 for v in firsts]]


def one_jump(rng):
    n, pairs = some_graph(rng)
    roads = [[a, b, rng.randint(0, 1)] for a, b in pairs]
    moves = [[(a, paid), (b, paid + toll)] for a, b, toll in both_ways(roads) for paid in (0, 1)]
    found = distances((1, 0), moves)
    return [[n, len(roads)], *roads], [[found.get((n, paid), -1) for paid in (0, 1)]]
