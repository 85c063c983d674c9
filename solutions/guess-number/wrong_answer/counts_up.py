"""Mistake: counts up from 1."""

for guess in range(1, 10**9 + 1):
    print(guess, flush=True)
    if input() == "0":
        break
