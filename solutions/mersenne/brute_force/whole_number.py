"""Brute force: write out the whole number."""

from __future__ import annotations

import re

digits = str(2 ** int(input()) - 1)
print(len(digits))
print(*re.findall(".{50}", ("0" * 500 + digits)[-500:]), sep="\n")
