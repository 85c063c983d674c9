"""The comparison `tokens`: the same words, or numbers that are near enough."""

import decimal
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice, zip_longest
from typing import BinaryIO

from ojsuite.core.compare import scan
from ojsuite.core.model import Comparison

# Narrower than Python's: no inf, nan, hex or underscores.
NUMBER = re.compile(rb"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
TOKEN = re.compile(rb"\S+")
TOKEN_OR_SPACE = re.compile(rb"\S+|\s+")
PIECE = b" piece "  # no token can start so


def first_mismatch(
    expected: BinaryIO, actual: BinaryIO, rule: Comparison, start: int = 0
) -> tuple[int, int] | None:
    """Where, in each file, the first tokens that disagree begin. The files agree up to `start`."""
    close = _closeness(rule)
    streams = [
        chain.from_iterable(tokens for _, _, tokens in _blocks(file, rule, start))
        for file in (expected, actual)
    ]
    for index, (want, got) in enumerate(zip_longest(*streams, fillvalue=b"")):
        if want != got and not close(want, got):
            return _offset(expected, rule, start, index), _offset(actual, rule, start, index)
    return None


def _closeness(rule: Comparison) -> Callable[[bytes, bytes], bool]:
    if rule.absolute is None and rule.relative is None:
        return lambda want, got: False
    # In decimal, 1.1 is within 0.1 of 1.0 and 10^18 differs from 10^18 + 1; in binary neither is.
    context = decimal.Context(prec=100, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)
    number = context.create_decimal
    absolute = number(str(rule.absolute or 0))
    relative = number(str(rule.relative or 0))

    def close(want: bytes, got: bytes) -> bool:
        if not (NUMBER.fullmatch(want) and NUMBER.fullmatch(got)):
            return False
        try:
            answer = number(want.decode())
            error = context.subtract(number(got.decode()), answer).copy_abs()
            return error <= absolute or error <= context.multiply(relative, answer.copy_abs())
        except decimal.DecimalException:  # an exponent of nineteen digits
            return False

    return close


def _blocks(
    file: BinaryIO, rule: Comparison, offset: int
) -> Iterator[tuple[int, bytes, list[bytes]]]:
    """Each block's offset, bytes and tokens. Blocks end between tokens.

    A token that fills a chunk is given in marked pieces. They are cut at fixed distances from
    its start, so equal tokens give equal pieces, and they overlap, so the last is never empty.
    """
    continued = False
    while block := scan.read(file, offset, scan.CHUNK):
        last_run = block[len(block.rstrip()) :] or block.rsplit(None, 1)[-1]
        continues = len(last_run) == scan.CHUNK
        if len(block) == scan.CHUNK and not continues:
            block = block[: -len(last_run)]
        folded = block.lower() if rule.ignore_case else block
        tokens = TOKEN_OR_SPACE.findall(folded) if rule.keep_spaces else folded.split()
        if (continued or continues) and (rule.keep_spaces or not block[:1].isspace()):
            tokens[0] = PIECE + tokens[0]
        yield offset, block, tokens
        offset += len(block) - continues
        continued = continues


def _offset(file: BinaryIO, rule: Comparison, start: int, index: int) -> int:
    """Where the token of this index begins, or the end of the file."""
    for offset, block, tokens in _blocks(file, rule, start):
        if index < len(tokens):
            matches = (TOKEN_OR_SPACE if rule.keep_spaces else TOKEN).finditer(block)
            return offset + next(islice(matches, index, None)).start()
        index -= len(tokens)
    return scan.size(file)
