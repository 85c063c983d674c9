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
