"""Mistake: always fusing away the smallest label."""

input()
ring, energy = list(map(int, input().split())), 0
while len(ring) > 1:
    i = ring.index(min(ring))
    energy += ring[i - 1] * ring[i] * ring[(i + 1) % len(ring)]
    del ring[i]
print(energy)
