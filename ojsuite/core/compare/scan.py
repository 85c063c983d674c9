"""Look through files of any size, a chunk at a time."""

import codecs
import os
from collections.abc import Iterator
from typing import BinaryIO

CHUNK = 1 << 16


def size(file: BinaryIO) -> int:
    return file.seek(0, os.SEEK_END)


def read(file: BinaryIO, offset: int, length: int) -> bytes:
    file.seek(offset)
    return file.read(length)


def chunks(file: BinaryIO, start: int = 0, end: int | None = None) -> Iterator[bytes]:
    while chunk := read(file, start, CHUNK if end is None else min(CHUNK, end - start)):
        yield chunk
        start += len(chunk)


def characters(file: BinaryIO, start: int, end: int) -> Iterator[str]:
    return codecs.iterdecode(chunks(file, start, end), "utf-8", "surrogateescape")


def first_difference(
    one: BinaryIO, other: BinaryIO, starts: tuple[int, int] = (0, 0), ignore_case: bool = False
) -> int | None:
    """How many bytes agree before the files differ or one ends; None if they are the same."""
    agreed = 0
    while True:
        left = read(one, starts[0] + agreed, CHUNK)
        right = read(other, starts[1] + agreed, CHUNK)
        if ignore_case:
            left, right = left.lower(), right.lower()
        if left != right:
            pairs = enumerate(zip(left, right, strict=False))
            return agreed + next((i for i, (a, b) in pairs if a != b), min(len(left), len(right)))
        if len(left) < CHUNK:
            return None
        agreed += len(left)


def newlines(file: BinaryIO, end: int | None = None) -> int:
    return sum(chunk.count(b"\n") for chunk in chunks(file, 0, end))


def line_count(file: BinaryIO) -> int:
    return newlines(file) + (read(file, max(size(file) - 1, 0), 1) not in (b"", b"\n"))


def line_start(file: BinaryIO, offset: int) -> int:
    while offset > 0:
        start = max(offset - CHUNK, 0)
        if found := read(file, start, offset - start).rfind(b"\n") + 1:
            return start + found
        offset = start
    return 0


def line_end(file: BinaryIO, offset: int) -> int:
    """The offset just past the line's newline, or the end of the file."""
    for chunk in chunks(file, offset):
        if found := chunk.find(b"\n") + 1:
            return offset + found
        offset += len(chunk)
    return offset
