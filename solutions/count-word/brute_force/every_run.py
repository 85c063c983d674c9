"""Brute force: list every run of letters."""

from __future__ import annotations

import re

word, text = input(), input()
starts = [run.start() for run in re.finditer("[A-Za-z]+", text) if run[0].upper() == word.upper()]
print(*([len(starts), starts[0]] if starts else [-1]))
