"""In an input that starts with a number of tests, the test that fails.

An input's format is not known. So it is split by a guess, which counts only if the program gives
each test alone the line that it gave it, or should have, among the others.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from ojsuite.core.case import run_case, with_clean_input
from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, shorten
from ojsuite.explain.causes.suspect import Suspect
from ojsuite.explain.model import Cause

MOST_BYTES, MOST_TRIED, SLOWEST_MS = 1 << 20, 12, 100
Test = range  # of lines, from 0


def failing_test(lane: Lane, suspect: Suspect) -> Cause | None:
    failure, case = suspect.failure, with_clean_input(lane, suspect.case)
    is_light = failure.input_bytes <= MOST_BYTES and failure.cpu_ms <= SLOWEST_MS
    if failure.verdict != Verdict.WA or not failure.finding.difference or not is_light:
        return None
    lines, wanted = _lines(case.input), _lines(case.answer)
    if len(wanted) < 2 or lines[:1] != [str(len(wanted))]:
        return None
    splits = set(_splits(lines, len(wanted)))
    if len(splits) != 1:
        return None

    def printed(given: list[str]) -> list[str]:
        (file := lane.file("alone.in")).write_text(
            "\n".join([*given, ""]), "utf-8", "surrogateescape", ""
        )
        run = run_case(lane, suspect.build(lane), case._replace(input=file))
        return _lines(lane.output) if not run.failure and lane.output.is_file() else []

    tests, got, at = splits.pop(), printed(lines), failure.finding.difference.actual.line - 1
    if len(got) != len(wanted) or at >= len(wanted) or got[at] == wanted[at]:
        return None
    tried = {at, *range(0, len(tests), -(-len(tests) // MOST_TRIED))}
    alone = {i: printed(["1", *(lines[k] for k in tests[i])]) for i in tried}
    if any(alone[i] not in ([wanted[i]], [got[i]]) for i in tried):
        return None
    if len({alone[i][0] for i in tried}) < 2 and len(tests[at]) == 1:  # it may be one long list
        return None
    return _told(suspect, at, tests[at], lines, passes_alone=alone[at] == [wanted[at]])


def _told(suspect: Suspect, at: int, test: Test, lines: list[str], passes_alone: bool) -> Cause:
    text = shorten(" / ".join(lines[k] for k in test[:20]), 60)
    if passes_alone:
        message = tr(
            "test {number}, from line {line} of the input (`{text}`), passes when it is alone; "
            "look for what the earlier tests leave behind",
            number=at + 1,
            line=test[0] + 1,
            text=text,
        )
        return suspect.cause("left-over", message)
    message = tr(
        "the first that fails is test {number}, from line {line} of the input: `{text}`",
        number=at + 1,
        line=test[0] + 1,
        text=text,
    )
    return suspect.cause("one-test", message)


def _lines(file: Path) -> list[str]:
    return [line.strip() for line in decode(read_bytes(file, MOST_BYTES)).rstrip().splitlines()]


def _splits(lines: list[str], count: int) -> Iterator[tuple[Test, ...]]:
    """Tests have one length; or a first line that says how many more follow, give or take one."""
    one_length = [(None, (len(lines) - 1) // count)]
    for word, more in [*one_length, *product((0, 1), (0, 1, 2))]:
        tests, start = [], 1
        try:
            for _ in range(count):
                length = more if word is None else more + int(lines[start].split()[word])
                tests.append(range(start, start := start + length))
            firsts = {len(lines[test[0]].split()) for test in tests}
        except (IndexError, ValueError):
            continue
        if start == len(lines) and len(firsts) == 1:
            yield tuple(tests)
