n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]
peaks = 0
for i in range(n):
    for j in range(m):
        higher = 0
        for a in range(i - 1, i + 2):
            for b in range(j - 1, j + 2):
                if 0 <= a < n and 0 <= b < m and height[a][b] > height[i][j]:
                    higher += 1
        if higher == 0:
            peaks += 1
print(peaks)
