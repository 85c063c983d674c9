import sys

sys.setrecursionlimit(2000)


def longest_from(i: int) -> int:
    if longest[i] > 0:
        return longest[i]
    best = 1
    for j in range(max(i - 2, 0), min(i + 3, n)):
        if a[j] < a[i]:
            best = max(best, longest_from(j) + 1)
    longest[i] = best
    return best


n = int(input())
a = list(map(int, input().split()))
# No answer is 0, so 0 can mean "not worked out yet".
longest = [0] * n
answers = [longest_from(i) for i in range(n)]
print(*answers)
