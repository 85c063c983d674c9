def is_possible(length: int) -> bool:
    return sum(rope // length for rope in ropes) >= wanted


n, wanted = map(int, input().split())
ropes = list(map(int, input().split()))
yes, no = 0, max(ropes) + 1
while no - yes > 1:
    middle = (yes + no) // 2
    if is_possible(middle):
        yes = middle
    else:
        no = middle
print(yes)
