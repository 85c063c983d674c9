"""Undo the accidents of saving a file: a BOM, other line ends, an answer's missing last newline."""

import codecs
from collections.abc import Callable
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr

BOM = codecs.BOM_UTF8
UTF16_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
CHUNK = 1 << 16


def read_bytes(path: Path, most: int = -1) -> bytes:
    """A source or a test, or the start of one, without its BOM."""
    with open(path, "rb") as file:
        return file.read(most).removeprefix(BOM)


def clean_input(path: Path, spare: Callable[[], Path]) -> Path:
    """Nothing is added to its end, since a program can tell, and no judge site adds anything."""
    return clean(path, spare, adds_newline=False)


def clean(
    path: Path, spare: Callable[[], Path], is_test: bool = True, adds_newline: bool = True
) -> Path:
    """A file itself if it is clean, else a clean copy at `spare()`. Only a test may have a BOM."""
    with open(path, "rb", buffering=0) as file:
        chunk = file.read(CHUNK)
        if is_test and chunk.startswith(UTF16_BOMS):
            raise JudgeError(
                tr(
                    "{file} is saved as UTF-16 (as PowerShell's > does); save it as UTF-8",
                    file=short_path(path),
                )
            )
        has_bom = is_test and chunk.startswith(BOM)
        has_cr = False
        has_lf = False
        last = b"\n"
        while chunk:
            has_cr, has_lf, last = has_cr or b"\r" in chunk, has_lf or b"\n" in chunk, chunk[-1:]
            chunk = file.read(CHUNK) if len(chunk) == CHUNK else b""
        if not has_bom and not has_cr and (last == b"\n" or not adds_newline):
            return path

        line_end = b"\r\n" if has_lf else b"\r"  # a lone CR ends lines only where nothing else does
        file.seek(len(BOM) if has_bom else 0)
        copy, held, last = spare(), b"", b"\n"
        with copy.open("wb") as out:
            while chunk := file.read(CHUNK):
                chunk = (held + chunk).replace(line_end, b"\n")
                held = b"\r" if chunk.endswith(b"\r") else b""
                last = chunk[-1:]
                out.write(chunk.removesuffix(held))
            if held or (adds_newline and last != b"\n"):
                out.write(b"\n")
        return copy
