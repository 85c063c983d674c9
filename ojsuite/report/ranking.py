"""A class's results: the table, the faults that pupils share, and the file for a spreadsheet."""

import csv
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.text import printable
from ojsuite.judging.scores import shown
from ojsuite.locate.people import readable
from ojsuite.report.layout import VERBATIM, Line, Span, aligned
from ojsuite.tools.model import MarkedEntry, Person

NAMES_LISTED = 6
# The letters that a spreadsheet reads as part of a number, a date or a time.
NUMBER_WORDS = (
    r"(?i)(?<=\d)[et]|[ap]m|[年月日时分秒]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
)


def _problems(people: Sequence[Person]) -> list[str]:
    return [readable(entry.result.problem.name) for entry in people[0].entries]


def ranking_lines(people: Sequence[Person]) -> Iterator[Line]:
    heads = tr("rank"), tr("name"), tr("total"), *_problems(people)
    rows: list[Line] = [
        [str(one.rank), one.name, Span(shown(one.points), "bold"), *map(_cell, one.entries)]
        for one in people
    ]
    for row in aligned([[Span(head, "dim") for head in heads], *rows]):
        yield [*row, Span("", VERBATIM)]
    for column, problem in enumerate(_problems(people)):
        if shared := _shared(people, column):
            yield from ([], [Span(problem, "bold")], *shared)


def _cell(entry: MarkedEntry) -> Span:
    if not entry.points:
        return Span(f"0 {entry.fault}", "red")
    return Span(shown(entry.points), "" if entry.fault else "green")


def _shared(people: Sequence[Person], column: int) -> list[Line]:
    names: dict[str, list[str]] = {}
    for person in people:
        names.setdefault(person.entries[column].fault, []).append(person.name)
    lines: list[Line] = []
    for fault, own in sorted(names.items(), key=lambda item: -len(item[1])):
        if fault and len(own) > 1:
            left = len(own) - NAMES_LISTED
            more = tr(" and {count} more", count=left) if left > 0 else ""
            heading = tr("{fault}, {count} people: ", fault=fault, count=len(own))
            lines.append([f"  {heading}", ", ".join(own[:NAMES_LISTED]) + more])
    return lines


def describe_part(people: Sequence[Person], unmarked: Sequence[str]) -> str:
    return tr(
        "the marking was stopped, so this is only a part: {done} of {total} people are marked",
        done=len(people),
        total=len(people) + len(unmarked),
    )


def check_target(path: Path) -> None:
    """Before the judging, which may be long. A coach may have written in an earlier file."""
    if os.path.lexists(path):
        raise JudgeError(tr("--csv: {file} exists, and is left alone", file=short_path(path)))
    if not path.parent.is_dir():
        raise JudgeError(tr("{folder} is not a folder", folder=short_path(path.parent)))


def write_csv(path: Path, people: Sequence[Person], unmarked: Sequence[str]) -> None:
    problems = _problems(people)
    faults = [tr("{problem}: fault", problem=problem) for problem in problems]
    with path.open("x", encoding="utf-8-sig", newline="") as file:  # Excel goes by the BOM
        writer = csv.writer(file)
        writer.writerow(map(_text, [tr("rank"), tr("name"), tr("total"), *problems, *faults]))
        for one in people:
            points = [shown(each) for each in (one.points, *(s.points for s in one.entries))]
            reasons = [_text(entry.fault) for entry in one.entries]
            writer.writerow([one.rank, _text(one.name), *points, *reasons])
        if unmarked:
            writer.writerow(["", describe_part(people, unmarked)])


def _text(words: str) -> str:
    """A spreadsheet would take some for a formula, a number, a date or a truth value."""
    words = printable(words)
    is_formula = words.lstrip().startswith(("=", "+", "-", "@"))
    has_letters = any(map(str.isalpha, re.sub(NUMBER_WORDS, "", words)))
    is_number = any(map(str.isdigit, words)) and not has_letters
    return f"'{words}" if is_formula or is_number or words.lower() in ("true", "false") else words
