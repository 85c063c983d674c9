"""`list`: a table of the suite's problems."""

import sys
from argparse import Namespace

from ojsuite.load import describe
from ojsuite.load.suite import find_problems
from ojsuite.report.console import Console, Line, Span

ONE_LINE_WIDTH = 96  # in a narrower terminal the Chinese title gets a line of its own


def main(arguments: Namespace) -> int:
    console = Console(sys.stdout)
    rows: list[Line] = [[Span(word, "bold") for word in ("Problem", "Title", "Site", "Limits")]]
    for problem in map(describe, find_problems(None)):
        titles = [title for title in (problem.title, problem.title_zh) if title] or [""]
        first, *rest = (
            titles if console.live and console.width < ONE_LINE_WIDTH else [" ".join(titles)]
        )
        rows.append([problem.name, first, problem.site.name or "-", problem.limits.summary])
        rows += [["", title, "", ""] for title in rest]
    console.table(rows)
    return 0
