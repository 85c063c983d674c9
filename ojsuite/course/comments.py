"""The comments of the course's programs, which are written in English and shown translated."""

import re
from collections.abc import Iterator

from ojsuite.core.messages import translated

# A comment is some whole lines in a row, or the end of one line of code.
LINES = (
    r"(?m)(?:^(?P<indent> *)|(?<= ))(?P<marker>{0}) "
    r"(?P<text>.*(?(indent)(?:\n(?P=indent){0} .*)*))"
)
DOCSTRING = r'(?ms)^(?P<indent> *)(?P<marker>""")(?P<text>.*?)"""'
PATTERNS = {".cpp": [LINES.format("//")], ".py": [LINES.format("#"), DOCSTRING]}


def list_comments(source: str, suffix: str) -> Iterator[str]:
    """Yield each comment as the catalogue holds it."""
    for pattern in PATTERNS[suffix]:
        yield from map(_join_words, re.finditer(pattern, source))


def translate_comments(source: str, suffix: str) -> str:
    """A comment that the catalogue lacks stays as it is."""
    for pattern in PATTERNS.get(suffix, []):
        source = re.sub(pattern, _translate, source)
    return source


def _join_words(comment: re.Match[str]) -> str:
    """Return its words on one line, so that wrapping them anew keeps their translation."""
    text = comment["text"].replace(f"\n{comment['indent']}{comment['marker']} ", " ")
    return " ".join(text.split())


def _translate(comment: re.Match[str]) -> str:
    english = _join_words(comment)
    if translated(english) == english:
        return comment[0]
    indent, marker = comment["indent"] or "", comment["marker"]
    lines = translated(english).split("\n")
    if marker != '"""':
        return "\n".join(f"{indent}{marker} {line}" for line in lines)
    if len(lines) > 1:
        lines.append("")
    return indent + marker + f"\n{indent}".join(lines) + marker
