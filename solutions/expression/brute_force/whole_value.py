"""Brute force: work out the whole value, and take the remainder only at the end."""

from math import prod

print(sum(prod(map(int, term.split("*"))) for term in input().split("+")) % 10000)
