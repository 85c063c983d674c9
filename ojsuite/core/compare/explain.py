"""Decide on an output that is not identical to its answer, and put the difference into words."""

import tempfile
from pathlib import Path
from typing import Any, BinaryIO

from ojsuite.core.compare import lines, locate, scan, tokens
from ojsuite.core.messages import deferred, plural, tr
from ojsuite.core.model import Advice, Comparison, Difference, Finding, Verdict
from ojsuite.core.saved import clean
from ojsuite.core.text import decode, printable

NAMES = {
    "": deferred("the end of the output"),
    "\n": deferred("the end of the line"),
    "\r": deferred("a carriage return"),
    " ": deferred("a space"),
    "\t": deferred("a tab"),
}
SPACING = deferred("only whitespace differs")
QUOTED_TOKEN = 32  # bytes; of a longer token only the character that differs is quoted


def compare(answer: Path, output: Path, rule: Comparison) -> Finding:
    """`output` is in a scratch folder, where copies of it may be put."""
    if rule.mode in ("text", "padded-text"):
        output = clean(output, lambda: output.with_name("clean.out"), is_test=False)
    with open(answer, "rb", buffering=0) as expected, open(output, "rb", buffering=0) as actual:
        at = scan.first_difference(expected, actual, ignore_case=rule.ignore_case)
        may_pad = rule.mode == "padded-text"
        if at is None or (may_pad and _only_blank_lines_follow(expected, actual, at)):
            return Finding(Verdict.AC)
        return _unequal(expected, actual, at, rule)


def _only_blank_lines_follow(expected: BinaryIO, actual: BinaryIO, at: int) -> bool:
    has_more = any(chunk.strip(b"\n") for chunk in scan.chunks(expected, at))
    is_line_start = scan.line_start(actual, at) == at
    return is_line_start and not has_more and all(map(bytes.isspace, scan.chunks(actual, at)))


def _unequal(expected: BinaryIO, actual: BinaryIO, at: int, rule: Comparison) -> Finding:
    """`at` is the offset of the first byte that differs."""
    start = scan.line_start(expected, at)
    if rule.mode == "tokens":
        finding = _by_tokens(expected, actual, rule, start)
    else:
        finding = _by_lines(expected, actual, at, rule)
    if finding.verdict != Verdict.WA:
        return finding
    return _with_slip(finding, expected, actual, rule, start)


def _with_slip(
    finding: Finding, expected: BinaryIO, actual: BinaryIO, rule: Comparison, start: int
) -> Finding:
    """Name a looser comparison that would accept the output, if it is one that sites use."""

    def accepts(**changes: Any) -> bool:  # noqa: ANN401
        return tokens.first_mismatch(expected, actual, rule._replace(**changes), start) is None

    if not rule.ignore_case and accepts(ignore_case=True):
        hint = tr("only letter case differs")
        return finding._replace(hint=hint, advice=(Advice("ignore_case"),))
    if rule.absolute is None and rule.relative is None:
        place = tokens.first_mismatch(expected, actual, rule, start)
        # If the answer is an integer, a late digit is as wrong as any, and so is 4.0 for 4.
        if place and b"." in _token(expected, place[0]):
            for tolerance in ("1e-9", "1e-6", "1e-4"):
                if accepts(absolute=float(tolerance), relative=float(tolerance)):
                    hint = tr("only late digits differ")
                    return finding._replace(hint=hint, advice=(Advice("tolerance", tolerance),))
    return finding


def _by_lines(expected: BinaryIO, actual: BinaryIO, at: int, rule: Comparison) -> Finding:
    fold = rule.ignore_case
    words = Comparison("tokens", ignore_case=fold)
    same_tokens = (
        tokens.first_mismatch(expected, actual, words, scan.line_start(expected, at)) is None
    )
    if rule.mode != "lines" and not same_tokens:
        return _by_position(expected, actual, at, ())
    folder = Path(actual.name).parent
    with tempfile.TemporaryFile(dir=folder) as want, tempfile.TemporaryFile(dir=folder) as got:
        lines.write_trimmed(expected, want)
        lines.write_trimmed(actual, got)
        trimmed_at = scan.first_difference(want, got, ignore_case=fold)
        if rule.mode == "lines":
            if trimmed_at is None:
                return Finding(Verdict.AC)
            return _by_position(want, got, trimmed_at, (tr(SPACING),) if same_tokens else ())
    if trimmed_at is not None:
        return _by_position(expected, actual, at, (tr(SPACING),))
    finding = _by_position(expected, actual, at, (_stray_whitespace(expected, actual, at),))
    return finding._replace(advice=(Advice("compare", "lines"),))


def _by_position(
    expected: BinaryIO, actual: BinaryIO, at: int, spacing: tuple[str, ...]
) -> Finding:
    at = min(locate.character_start(file, at) for file in (expected, actual))
    want, got = locate.word(expected, at), locate.word(actual, at)
    if spacing or want is None or got is None or want == got:
        want = got = ""
    words = (
        f"'{want}'" if want else _character(expected, at),
        f"'{got}'" if got else _character(actual, at),
    )
    extent = locate.extent(expected, actual, at, by_character=not (want or got))
    return _rejection(expected, actual, (at, at), words, spacing, extent)


def _by_tokens(expected: BinaryIO, actual: BinaryIO, rule: Comparison, start: int) -> Finding:
    places = tokens.first_mismatch(expected, actual, rule, start)
    if places is None:
        return Finding(Verdict.AC)
    want, got = _token(expected, places[0]), _token(actual, places[1])
    if max(len(want), len(got)) > QUOTED_TOKEN:
        want = got = b""
    tolerant = rule.absolute is not None or rule.relative is not None
    numbers = tolerant and all(map(tokens.NUMBER.fullmatch, (want, got)))
    if not numbers:
        agreed = scan.first_difference(expected, actual, places, rule.ignore_case) or 0
        agreed = min(
            locate.character_start(file, place + agreed) - place
            for file, place in zip((expected, actual), places, strict=True)
        )
        places = places[0] + agreed, places[1] + agreed
    words = (
        f"'{printable(decode(want))}'" if want else _character(expected, places[0]),
        f"'{printable(decode(got))}'" if got else _character(actual, places[1]),
    )
    loose = rule._replace(keep_spaces=False)
    spacing: tuple[str, ...] = ()
    if rule.keep_spaces and tokens.first_mismatch(expected, actual, loose, start) is None:
        spacing = (tr(SPACING),)
    extent = tr("the numbers are further apart than the tolerance allows") if numbers else ""
    return _rejection(expected, actual, places, words, spacing, extent, by_lines=False)


def _rejection(
    expected: BinaryIO,
    actual: BinaryIO,
    places: tuple[int, int],
    words: tuple[str, str],
    spacing: tuple[str, ...],
    extent: str,
    by_lines: bool = True,
) -> Finding:
    """PE if there is something to say about `spacing`, else WA."""
    want = locate.excerpt(expected, places[0])
    got = locate.excerpt(actual, places[1])
    message = tr(
        "line {line}, column {column}: expected {expected}, got {actual}",
        line=got.line,
        column=got.column,
        expected=words[0],
        actual=words[1],
    )
    remarks = list(spacing) or [_length(expected, actual, places, by_lines)]
    if "\udc80" <= decode(scan.read(expected, places[0], 4))[:1] <= "\udcff":
        remarks.append(tr("the answer file is not UTF-8, and bytes are compared"))
    return Finding(
        Verdict.PE if spacing else Verdict.WA,
        message,
        remarks=tuple(filter(None, remarks)),
        difference=Difference(want, got, extent),
        advice=(Advice("compare", "tokens"),) if spacing else (),
    )


def _length(expected: BinaryIO, actual: BinaryIO, places: tuple[int, int], by_lines: bool) -> str:
    want, got = scan.line_count(expected), scan.line_count(actual)
    if got == 0:
        return tr("the output is empty, and the answer has {lines}", lines=plural(want, "line"))
    if by_lines and want != got:
        if got < want:
            return tr(
                "the output is too short: {lines} instead of {want:,}",
                lines=plural(got, "line"),
                want=want,
            )
        return tr(
            "the output is too long: {lines} instead of {want:,}",
            lines=plural(got, "line"),
            want=want,
        )
    if places[1] == scan.size(actual):
        return tr("the output is too short")
    return tr("the output is too long") if places[0] == scan.size(expected) else ""


def _stray_whitespace(expected: BinaryIO, actual: BinaryIO, at: int) -> str:
    """Name a difference that the comparison `lines` forgives."""
    want, got = scan.read(expected, at, 1), scan.read(actual, at, 1)
    if got == b"\r":
        return tr("the output has a CR at the end of a line")
    if got in (b" ", b"\t"):
        return tr("the output has trailing whitespace")
    if want == b"\r":
        return tr("the answer file has a CR at the end of a line")
    if want in (b" ", b"\t"):
        return tr("the answer file has trailing whitespace")
    if got:
        return tr("the output ends with an extra blank line")
    if scan.line_start(actual, at) != at:
        return tr("the output has no final newline")
    return tr("the answer file ends with an extra blank line")


def _character(file: BinaryIO, offset: int) -> str:
    char = decode(scan.read(file, offset, 4))[:1]
    return tr(NAMES[char]) if char in NAMES else f"'{printable(char)}'"


def _token(file: BinaryIO, offset: int) -> bytes:
    """The token that starts here, cut just past the length that can be quoted."""
    found = tokens.TOKEN.match(scan.read(file, offset, QUOTED_TOKEN + 1))
    inside = offset > 0 and not scan.read(file, offset - 1, 1).isspace()
    return found[0] if found and not inside else b""
