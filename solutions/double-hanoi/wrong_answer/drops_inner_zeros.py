"""Mistake: keeping four digits in a cell, and printing a cell without its leading zeros."""

moves, text = 2 ** (int(input()) + 1) - 2, ""
while moves:
    text = str(moves % 10000) + text
    moves //= 10000
print(text)
