n = int(input())
degrees = list(map(int, input().split()))
limit = int(input())
warm, streak = 0, 0
for today in degrees:
    if today >= limit:
        warm += 1
        streak += 1
    else:
        streak = 0
print(warm, streak)
