"""A class's results: the table, the faults that pupils share, and the file for a spreadsheet."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.text import printable
from ojsuite.course.order import title_in_language
from ojsuite.importers.folder import read_settings
from ojsuite.judging.mistakes import digest_failures, has_digests
from ojsuite.judging.scores import shown
from ojsuite.locate.people import readable
from ojsuite.problem.model import ProblemId
from ojsuite.report.layout import VERBATIM, Line, Span, aligned
from ojsuite.tools.model import MarkedEntry, Person

NAMES_LISTED = 6
# The letters that a spreadsheet reads as part of a number, a date or a time.
NUMBER_WORDS = (
    r"(?i)(?<=\d)[et]|[ap]m|[年月日时分秒]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
)


def _problems(people: Sequence[Person]) -> list[str]:
    return [readable(entry.result.problem.name) for entry in people[0].entries]


def label_of(problem: ProblemId) -> str:
    """Return its name, and the title and the site id by which a pupil may know it better."""
    settings = read_settings(problem.folder)
    title = title_in_language(settings.title, settings.title_zh)
    return "  ".join(filter(None, [readable(problem.name), title, settings.site.number]))


def ranking_lines(people: Sequence[Person]) -> Iterator[Line]:
    heads = tr("rank"), tr("name"), tr("total"), *_problems(people)
    rows: list[Line] = [
        [str(one.rank), one.name, Span(shown(one.points), "bold"), *map(_cell, one.entries)]
        for one in people
    ]
    for row in aligned([[Span(head, "dim") for head in heads], *rows]):
        yield [*row, Span("", VERBATIM)]
    for column, entry in enumerate(people[0].entries):
        if shared := list(_shared(people, column)):
            yield from ([], [Span(label_of(entry.result.problem), "bold")], *shared)


def _cell(entry: MarkedEntry) -> Span:
    if not entry.points:
        return Span(f"0 {entry.fault}", "red")
    return Span(shown(entry.points), "" if entry.fault else "green")


def _shared(people: Sequence[Person], column: int) -> Iterator[Line]:
    for heading, names in group_faults(people, column):
        left = len(names) - NAMES_LISTED
        more = tr(" and {count} more", count=left) if left > 0 else ""
        yield [f"  {heading}", ", ".join(names[:NAMES_LISTED]) + more]


def group_faults(people: Sequence[Person], column: int) -> list[tuple[str, list[str]]]:
    """Return each known mistake, and each other fault that several share, with their names."""
    outputs = [_unexplained_outputs(person.entries[column]) for person in people]
    counts = Counter(outputs)
    groups: dict[tuple[str, str], list[Person]] = {}
    for person, own in zip(people, outputs, strict=True):
        if reason := person.entries[column].reason:
            groups.setdefault((reason, own if counts[own] > 1 else ""), []).append(person)
    found = []
    for (reason, same), own_people in sorted(groups.items(), key=lambda item: -len(item[1])):
        entry, count = own_people[0].entries[column], len(own_people)
        said = deferred("{fault}, {count} people: ")
        if same:
            said = deferred("{fault}, with the same outputs, {count} people: ")
        elif count == 1:
            said = deferred("{fault}, 1 person: ")
        if count > 1 or reason != entry.fault:
            heading = tr(said, fault=reason.rstrip(".。"), count=count)
            found.append((heading, [person.name for person in own_people]))
    return found


def _unexplained_outputs(entry: MarkedEntry) -> str:
    """Return a digest of its wrong outputs, if they are all that is known of its fault."""
    cases = entry.result.cases
    is_named = any(cause.gist for cause in entry.causes)
    return digest_failures(cases) if entry.fault and not is_named and has_digests(cases) else ""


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
            reasons = [_text(entry.reason) for entry in one.entries]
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
