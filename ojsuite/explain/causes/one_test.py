"""In an input that starts with a number of tests, the test that fails.

An input's format is not known. So it is split by a guess, which counts only if the program gives
each test alone the line that it gave it, or should have, among the others.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.case import run_case, with_clean_input
from ojsuite.core.messages import deferred, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, shorten
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect

MOST_BYTES, MOST_TRIED, SLOWEST_MS = 1 << 20, 12, 100
Test = range  # of lines, from 0


class Layout(NamedTuple):
    """A test has these fixed lines, and as many more as this word of its first line says."""

    fixed_lines: int
    counting_word: int | None = None


class FailingTest(NamedTuple):
    fields: dict[str, object]  # They are its number, its first line and its text, for a message.
    passes_alone: bool


def find_left_over(pool: Pool, suspect: Suspect) -> Cause | None:
    test = pool.shared.once(("test", suspect), lambda: _find_test(pool.lane, suspect))
    if not test or not test.passes_alone:
        return None
    message = tr(
        "test {number}, from line {line} of the input (`{text}`), passes when it is alone; "
        "look for what the earlier tests leave behind",
        **test.fields,
    )
    return suspect.blame(message)


def find_failing_test(pool: Pool, suspect: Suspect) -> Cause | None:
    test = pool.shared.once(("test", suspect), lambda: _find_test(pool.lane, suspect))
    if not test:
        return None
    said = deferred(
        "the first that fails is test {number}, from line {line} of the input: `{text}`"
    )
    return suspect.blame(tr(said, **test.fields))


def _find_test(lane: Lane, suspect: Suspect) -> FailingTest | None:
    failure, case = suspect.failure, with_clean_input(lane, suspect.case)
    is_light = failure.input_bytes <= MOST_BYTES and failure.cpu_ms <= SLOWEST_MS
    if not failure.finding.difference or not is_light:
        return None
    lines, wanted = _read_lines(case.input), _read_lines(case.answer)
    if len(wanted) < 2 or lines[:1] != [str(len(wanted))]:
        return None
    splits = set(_guess_splits(lines, len(wanted)))
    if len(splits) != 1:
        return None

    def run_on(given: list[str]) -> list[str]:
        (file := lane.file("alone.in")).write_text(
            "\n".join([*given, ""]), "utf-8", "surrogateescape", ""
        )
        run = run_case(lane, suspect.build(lane), case._replace(input=file))
        return _read_lines(lane.output) if not run.failure and lane.output.is_file() else []

    tests, got, at = splits.pop(), run_on(lines), failure.finding.difference.actual.line - 1
    if len(got) != len(wanted) or at >= len(wanted) or got[at] == wanted[at]:
        return None
    tried = {at, *range(0, len(tests), math.ceil(len(tests) / MOST_TRIED))}
    alone = {i: run_on(["1", *(lines[k] for k in tests[i])]) for i in tried}
    if any(alone[i] not in ([wanted[i]], [got[i]]) for i in tried):
        return None
    if len({alone[i][0] for i in tried}) < 2 and len(tests[at]) == 1:  # it may be one long list
        return None
    text = shorten(" / ".join(lines[k] for k in tests[at][:20]), 60)
    fields = {"number": at + 1, "line": tests[at][0] + 1, "text": text}
    return FailingTest(fields, passes_alone=alone[at] == [wanted[at]])


def _read_lines(file: Path) -> list[str]:
    return [line.strip() for line in decode(read_bytes(file, MOST_BYTES)).rstrip().splitlines()]


def _guess_splits(lines: list[str], count: int) -> Iterator[tuple[Test, ...]]:
    """Either all tests have one length, or a number on each one's first line gives its length."""
    guesses = [Layout(fixed_lines=(len(lines) - 1) // count)]
    for counting_word in (0, 1):
        guesses += [Layout(fixed_lines, counting_word) for fixed_lines in (0, 1, 2)]
    for layout in guesses:
        with suppress(IndexError, ValueError):  # The input is not laid out so.
            tests = _split(lines, count, layout)
            first_line_widths = {len(lines[test[0]].split()) for test in tests}
            if tests[-1].stop == len(lines) and len(first_line_widths) == 1:
                yield tests


def _split(lines: list[str], count: int, layout: Layout) -> tuple[Test, ...]:
    tests, start = [], 1
    for _ in range(count):
        length = layout.fixed_lines
        if layout.counting_word is not None:
            length += int(lines[start].split()[layout.counting_word])
        tests.append(range(start, start + length))
        start += length
    return tuple(tests)
