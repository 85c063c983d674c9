def is_prime(x: int) -> bool:
    d = 2
    while d * d <= x:
        if x % d == 0:
            return False
        d += 1
    return x >= 2


def entry_of(key: int) -> int:
    bucket = key % buckets
    entry = head[bucket]
    while entry != 0:
        if keys[entry] == key:
            return entry
        entry = next_of[entry]
    keys.append(key)
    counts.append(0)
    next_of.append(head[bucket])
    head[bucket] = len(keys) - 1
    return head[bucket]


buckets = int(input())
while not is_prime(buckets):
    buckets += 1
head = [0] * buckets
# Entry 0 is not used, so 0 can end a chain.
keys, next_of, counts = [0], [0], [0]
answers = []
for key in map(int, input().split()):
    entry = entry_of(key)
    counts[entry] += 1
    answers.append(counts[entry])
print(*answers)
