n = int(input())
minutes = list(map(int, input().split()))
now = waited = 0
for one in sorted(minutes):
    waited += now
    now += one
print(waited)
