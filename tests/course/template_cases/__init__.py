"""The tests of the lessons' templates, in a module for each chapter.

For a template, `NAME(rng)` returns a small random input and its answer by the plainest method.
`largest_NAME(rng)` yields inputs at the bounds that its lesson states. An input or an answer is a
list of lines, and a line is one value or a list of them.
"""
