pupils = []
for _ in range(int(input())):
    name, age = input().split()
    pupils.append((name, int(age)))
pupils.sort(key=lambda pupil: (-pupil[1], pupil[0]))
for pupil in pupils:
    print(pupil[0])
