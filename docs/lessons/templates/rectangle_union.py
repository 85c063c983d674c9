def pushup(node: int, low: int, high: int) -> None:
    if covers[node] > 0:
        covered[node] = ys[high] - ys[low]
    elif high - low == 1:
        covered[node] = 0
    else:
        covered[node] = covered[2 * node] + covered[2 * node + 1]


def update(node: int, low: int, high: int, bottom: int, top: int, change: int) -> None:
    if top <= ys[low] or ys[high] <= bottom:
        return
    if bottom <= ys[low] and ys[high] <= top:
        covers[node] += change
    else:
        # A node is the span between two heights, so its halves share the middle one.
        middle = (low + high) // 2
        update(2 * node, low, middle, bottom, top, change)
        update(2 * node + 1, middle, high, bottom, top, change)
    pushup(node, low, high)


sides, heights = [], []
for _ in range(int(input())):
    left, bottom, right, top = map(int, input().split())
    sides += [(left, bottom, top, 1), (right, bottom, top, -1)]
    heights += [bottom, top]
sides.sort()
ys = sorted(set(heights))
covers, covered = [0] * (4 * len(ys)), [0] * (4 * len(ys))
area, last_x = 0, sides[0][0]
for x, bottom, top, change in sides:
    area += covered[1] * (x - last_x)
    update(1, 0, len(ys) - 1, bottom, top, change)
    last_x = x
print(area)
