"""The plain way: lower a whole stretch until a section is level, and split it there."""

input()
pending, days = [list(map(int, input().split()))], 0
while pending:
    if stretch := pending.pop():
        least = min(stretch)
        days += least
        lowered, at = [depth - least for depth in stretch], stretch.index(least)
        pending += [lowered[:at], lowered[at + 1 :]]
print(days)
