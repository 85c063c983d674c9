"""Mistake: using floating point, which keeps only about 16 digits."""

print(int(2.0 ** (int(input()) + 1) - 2))
