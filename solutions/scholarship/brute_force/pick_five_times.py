"""The plain way: five times over, pick the first of the best who are left."""

left = {number: list(map(int, input().split())) for number in range(1, int(input()) + 1)}
for _ in range(5):
    total = max(map(sum, left.values()))
    chinese = max(marks[0] for marks in left.values() if sum(marks) == total)
    best = min(n for n, marks in left.items() if sum(marks) == total and marks[0] == chinese)
    print(best, total)
    del left[best]
