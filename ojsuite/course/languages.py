"""The languages that the course teaches and the page edits, and how a new file starts in each."""

SUFFIXES = {"cpp": ".cpp", "python": ".py"}
STARTERS = {
    ".cpp": b"#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
    ".py": b"",
}
