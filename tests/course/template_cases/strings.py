from template_cases.common import letters, numbers, yes


def count_words(rng):
    words = [letters(rng, 3) for _ in range(rng.randint(1, 12))]
    return [len(words), words], [[word, words.count(word)] for word in sorted(set(words))]


def string_hash(rng):
    s = letters(rng, 12)
    asked = [[*numbers(rng, 2, 0, len(s) - k), k] for k in numbers(rng, 5, 1, len(s))]
    return [[s, 5], *asked], [yes(s[i : i + k] == s[j : j + k])[0] for i, j, k in asked]


def trie(rng):
    words, asked = ([letters(rng, longest, "az") for _ in range(6)] for longest in (4, 3))
    return [[6, 6], words, asked], [sum(word.startswith(p) for word in words) for p in asked]


def prefix_function(rng):
    s = letters(rng, 14, "aab")
    ends = range(1, len(s) + 1)
    return [s], [[max(k for k in range(i) if s[:k] == s[i - k : i]) for i in ends]]


def z_function(rng):
    s = letters(rng, 14, "aab")
    sizes = range(len(s) + 1)
    return [s], [[max(k for k in sizes if s[i:].startswith(s[:k])) for i in range(len(s))]]


def manacher(rng):
    s = letters(rng, 16)
    parts = [[s[i - r : i + r + 1] for r in range(min(i + 1, len(s) - i))] for i in range(len(s))]
    return [s], [[sum(part == part[::-1] for part in around) - 1 for around in parts]]


def _word(rng, length, alphabet="abcdefghijklmnopqrstuvwxyz"):
    return "".join(rng.choices(alphabet, k=length))


def largest_count_words(rng):
    yield [10**5, [_word(rng, 10) for _ in range(10**5)]]
    yield [10**5, ["z" * 10] * 10**5]


def largest_string_hash(rng):
    n, q = 10**6, 10**5
    asked = [[*numbers(rng, 2, 0, n - k), k] for k in numbers(rng, q - 2, 1, n)]
    yield [["zyzx" * (n // 4), q], [0, 0, n], [n - 1, 0, 1], *asked]


def largest_trie(rng):
    word = _word(rng, 2 * 10**5)
    yield [[1, 1], word, word]
    yield [[10**5, 10**5], *([_word(rng, 2) for _ in range(10**5)] for _ in range(2))]


def largest_prefix_function(rng):
    yield ["a" * (10**6 - 1) + "b"]


def largest_z_function(rng):
    yield ["a" * (10**6 - 1) + "b"]


def largest_manacher(rng):
    yield ["a" * 10**6]
