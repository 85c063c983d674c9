"""A second way: write every term in full, and then strike out what is not wanted."""

import re

n = int(input())
text = "".join(f"{int(word):+}x^{n - i}" for i, word in enumerate(input().split()) if word != "0")
text = re.sub(r"x\^0$", "", text)
text = re.sub(r"\^1\b", "", text)
text = re.sub(r"\b1x", "x", text)
print(text.lstrip("+"))
