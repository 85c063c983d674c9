n = int(input())
values = list(map(int, input().split()))
seen_at = [-1] * n
i = remainder = 0
while seen_at[remainder] == -1:
    seen_at[remainder] = i
    remainder = (remainder + values[i]) % n
    i += 1
print(seen_at[remainder] + 1, i)
