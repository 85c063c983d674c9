import sys

n, questions = map(int, sys.stdin.readline().split())
total = [0]
for value in map(int, sys.stdin.readline().split()):
    total.append(total[-1] + value)
answers = []
for _ in range(questions):
    left, right = map(int, sys.stdin.readline().split())
    answers.append(total[right] - total[left - 1])
print("\n".join(map(str, answers)))
