from functools import lru_cache


# The cache stores each result, so no state is worked out twice.
@lru_cache(maxsize=None)
def ways(place: int, left: int, is_tight: bool) -> int:
    if place == len(limit):
        return int(left == 0)
    highest, found = int(limit[place]) if is_tight else 9, 0
    for digit in range(highest + 1):
        found += ways(place + 1, left - digit, is_tight and digit == highest)
    return found


limit, wanted = input().split()
print(ways(0, int(wanted), True))
