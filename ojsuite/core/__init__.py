"""The judge itself: tests and a program go in, and verdicts come out.

It uses only the standard library. Workers import this package, so it imports nothing itself.
"""
