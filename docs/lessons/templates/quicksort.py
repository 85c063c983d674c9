from random import Random


def quicksort(low: int, high: int) -> None:
    if low >= high:
        return
    pivot = a[draw.randint(low, high)]
    first, last, i = low, high, low
    while i <= last:
        if a[i] < pivot:
            a[i], a[first] = a[first], a[i]
            i += 1
            first += 1
        elif a[i] > pivot:
            a[i], a[last] = a[last], a[i]
            last -= 1
        else:
            i += 1
    quicksort(low, first - 1)
    quicksort(last + 1, high)


n, draw = int(input()), Random(1)
a = list(map(int, input().split()))
quicksort(0, n - 1)
print(*a)
