room, operations = map(int, input().split())
cells = [0] * room
left_top, right_top = -1, room
for _ in range(operations):
    kind, side, *rest = input().split()
    if kind == "1":
        if left_top + 1 == right_top:
            print("full")
        elif side == "L":
            left_top += 1
            cells[left_top] = int(rest[0])
        else:
            right_top -= 1
            cells[right_top] = int(rest[0])
    elif side == "L" and left_top >= 0:
        print(cells[left_top])
        left_top -= 1
    elif side == "R" and right_top < room:
        print(cells[right_top])
        right_top += 1
    else:
        print("empty")
