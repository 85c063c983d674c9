"""`list`: a table of the suite's problems."""

import sys
from argparse import Namespace

from ojsuite.load import describe
from ojsuite.load.suite import find_problems
from ojsuite.report.console import Console, Line, Span


def main(arguments: Namespace) -> int:
    rows: list[Line] = [[Span(word, "bold") for word in ("Problem", "Title", "Site", "Limits")]]
    for problem in map(describe, find_problems(None)):
        title = f"{problem.title} {problem.title_zh}".strip()
        rows.append([problem.name, title, problem.site.name or "-", problem.limits.summary])
    Console(sys.stdout).table(rows)
    return 0
