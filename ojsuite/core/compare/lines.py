"""The comparison `lines`: the exact one, on copies without the whitespace that it ignores."""

from typing import BinaryIO

from ojsuite.core.compare import scan

BLANKS = b" \t\r"


def write_trimmed(file: BinaryIO, copy: BinaryIO) -> None:
    """Copy without blanks at line ends or empty lines at the end. Lines and columns stay put.

    Whitespace is written at once and taken back if nothing follows, so no run of it is held.
    """
    line_kept = file_kept = 0  # where the copy would end if the line, or the file, ended here
    for chunk in scan.chunks(file):
        first, newline, rest = chunk.partition(b"\n")
        if newline and not first.strip(BLANKS):
            copy.seek(line_kept)
            chunk = newline + rest
        if any(bytes([blank]) + b"\n" in chunk for blank in BLANKS if blank in chunk):
            *whole, last = chunk.split(b"\n")
            chunk = b"\n".join([*(line.rstrip(BLANKS) for line in whole), last])
        if kept := len(chunk.rstrip(BLANKS)):
            line_kept = copy.tell() + kept
        if kept := len(chunk.rstrip(BLANKS + b"\n")):
            file_kept = copy.tell() + kept
        copy.write(chunk)
    copy.truncate(copy.seek(file_kept))
    copy.write(b"\n" if file_kept else b"")
