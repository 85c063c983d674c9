"""A class's results as plain web pages: the grid, and a page to hand back to each person.

A person's page has nothing of anyone else's, and no link to the grid.
"""

import html
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, spoken, tr
from ojsuite.core.model import CaseResult
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, printable
from ojsuite.judging.scores import shown
from ojsuite.locate.people import readable
from ojsuite.report.account import Account
from ojsuite.report.failure import plain_account
from ojsuite.report.ranking import describe_part, group_faults, label_of
from ojsuite.report.verdicts import points_of
from ojsuite.tools.model import MarkedEntry, Person

MOST_BYTES = 100 << 10  # Of a source or an input, no more is shown.
START = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width"><title>{title}</title><style>
body {{ max-width: 70em; margin: 2em auto; padding: 0 1em; font: 15px/1.5 system-ui, sans-serif }}
table {{ border-collapse: collapse }} th, td {{ padding: 4px 10px; border: 1px solid #d1d9e0 }}
pre {{ padding: 8px; background: #f6f8fa; white-space: pre-wrap; overflow-wrap: anywhere }}
small {{ display: block; color: #59636e }} h2 {{ margin-top: 2em }}
.passed {{ background: #d3f5dc }} .part {{ background: #fff1c2 }} .failed {{ background: #ffe2de }}
.cases span {{ display: inline-block; margin: 2px; padding: 0 6px; font-size: 13px }}
</style><h1>{title}</h1>
"""


def check_target(folder: Path) -> None:
    """Call this before the judging, which may be long."""
    if os.path.lexists(folder) and (not folder.is_dir() or os.listdir(folder)):
        raise JudgeError(tr("--report: {file} exists, and is left alone", file=short_path(folder)))
    if not folder.parent.is_dir():
        raise JudgeError(tr("{folder} is not a folder", folder=short_path(folder.parent)))


def write_pages(folder: Path, people: Sequence[Person], unmarked: Sequence[str]) -> Path:
    """Return the class's page."""
    folder.mkdir(exist_ok=True)
    # A number keeps apart the names that differ only in letter case or in their signs. It goes
    # by the names, as a file's name should not tell its owner's rank.
    numbers = {name: at for at, name in enumerate(sorted(one.name for one in people), 1)}
    stems = [re.sub(r"\W+", "_", f"{numbers[one.name]} {one.name[:50]}") for one in people]
    files = [f"{stem}.html" for stem in stems]
    for person, file in zip(people, files, strict=True):
        title = tr("{name}: {points} points", name=person.name, points=shown(person.points))
        _write(folder / file, title, (part for entry in person.entries for part in _entry(entry)))
    _write(folder / "index.html", tr("The class's results"), _grid(people, files, unmarked))
    return folder / "index.html"


def _write(file: Path, title: str, parts: Iterable[str]) -> None:
    with file.open("x", encoding="utf-8") as stream:
        stream.write(START.format(language=spoken(), title=_escape(title)) + "\n".join(parts))


def _escape(text: str) -> str:
    lines = readable(text).expandtabs(4).split("\n")
    return html.escape("\n".join(map(printable, lines)))


def _tag(name: str, text: str, style: str = "") -> str:
    return f'<{name} class="{style}">{_escape(text)}</{name}>'


def _grid(people: Sequence[Person], files: list[str], unmarked: Sequence[str]) -> Iterator[str]:
    if unmarked:
        yield _tag("p", describe_part(people, unmarked), "part")
    labels = [label_of(entry.result.problem) for entry in people[0].entries]
    heads = tr("rank"), tr("name"), tr("total"), *labels
    yield "<table><tr>" + "".join(_tag("th", head) for head in heads)
    for person, file in zip(people, files, strict=True):
        yield f'<tr><td>{person.rank}<td><a href="{file}">{_escape(person.name)}</a>'
        yield _tag("td", shown(person.points))
        for entry in person.entries:
            style = "passed" if not entry.fault else "part" if entry.points else "failed"
            time = f"{entry.result.slowest_ms} ms" if entry.result.cases else ""
            yield f'<td class="{style}">{shown(entry.points)}'
            yield _tag("small", ", ".join(filter(None, [time, entry.fault])))
    yield "</table>"
    for column, problem in enumerate(labels):
        if groups := group_faults(people, column):
            yield _tag("h2", problem)
            yield from (_tag("p", heading + ", ".join(names)) for heading, names in groups)


def _entry(entry: MarkedEntry) -> Iterator[str]:
    result = entry.result._replace(cases=tuple(map(_for_a_pupil, entry.result.cases)))
    failure, score = result.leading_failure, result.score
    yield _tag("h2", f"{label_of(result.problem)}  ·  {points_of(score) if score else 0}")
    yield _tag("p", entry.lack or entry.reason)
    if score and len(score.subtasks) > 1:
        yield _tag("p", ", ".join(f"{one.name} {points_of(one)}" for one in score.subtasks))
    yield f'<div class="cases">{"".join(map(_case, result.cases))}</div>'
    if result.exit_code and not entry.lack:
        account = Account(result)
        account.causes = list(entry.causes)
        yield _tag("pre", plain_account(account, failure))
    if failure:
        yield "<details>" + _tag("summary", tr("the input of case {name}", name=failure.case.name))
        yield _tag("pre", _read_start(failure.case.input)) + "</details>"
    if result.solution.is_file():
        lines = enumerate(_read_start(result.solution).removesuffix("\n").split("\n"), 1)
        yield _tag("h3", result.solution.name)
        yield _tag("pre", "\n".join(f"{number:4}    {line}" for number, line in lines))


def _for_a_pupil(one: CaseResult) -> CaseResult:
    """The coach's own paths, and advice on which flags to give, mean nothing to them."""
    finding = one.finding._replace(hint="", advice=()) if one.finding.advice else one.finding
    return one._replace(case=one.case._replace(origin=one.case.name), finding=finding)


def _case(one: CaseResult) -> str:
    style = "passed" if one.verdict == "AC" else "failed"
    return _tag("span", f"{one.case.name} {one.verdict} {one.cpu_ms} ms", style)


def _read_start(file: Path) -> str:
    start = decode(read_bytes(file, MOST_BYTES)).replace("\r\n", "\n")
    return f"{start}⋯" if file.stat().st_size > MOST_BYTES else start
