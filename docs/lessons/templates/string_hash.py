PRIME, BASE = 1000000007, 911382323


def hash_of(start: int, length: int) -> int:
    return (prefix[start + length] - prefix[start] * power[length]) % PRIME


s, q = input().split()
prefix, power = [0], [1]
for c in s:
    prefix.append((prefix[-1] * BASE + ord(c)) % PRIME)
    power.append(power[-1] * BASE % PRIME)
for _ in range(int(q)):
    i, j, length = map(int, input().split())
    first, second = hash_of(i, length), hash_of(j, length)
    print("yes" if first == second else "no")
