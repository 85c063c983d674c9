"""Turn bytes and names into text that is safe to show."""

from collections.abc import Iterator
from itertools import count


def decode(data: bytes) -> str:
    """Each byte that is not UTF-8 becomes one character, which `printable` shows as \\xNN."""
    return data.decode(errors="surrogateescape")


def printable(text: str) -> str:
    """One line with nothing in it that a terminal or an XML parser would act on."""
    return text if text.isprintable() else "".join(map(_escape, text))


def _escape(char: str) -> str:
    if "\udc80" <= char <= "\udcff":
        return f"\\x{ord(char) - 0xDC00:02x}"
    return char if char.isprintable() else ascii(char)[1:-1]


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "⋯"


def both_ends(text: str, length: int) -> str:
    """The text, or its first and last characters with a mark between."""
    return text if len(text) <= 2 * length else f"{text[:length]}\n⋯\n{text[-length:]}"


def numbered(name: str) -> Iterator[str]:
    """name, name-2, name-3, ...: the names to try until one is free."""
    return (name if number == 1 else f"{name}-{number}" for number in count(1))
