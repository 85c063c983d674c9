"""`list`: the suite's problems, in the order to solve them."""

import sys
from argparse import Namespace

from ojsuite.cli.arguments import Add
from ojsuite.formats.folder import describe
from ojsuite.formats.suite import whole_suite
from ojsuite.report import as_json
from ojsuite.report.console import Console, Line, Span, aligned
from ojsuite.report.terminal import limits_of

ONE_LINE_WIDTH = 132  # in a narrower terminal each problem gets two lines


def add_arguments(add: Add) -> None:
    add("--json", action="store_true", help="print JSON instead of the table")


def main(arguments: Namespace) -> int:
    console = Console(sys.stdout)
    problems = sorted(map(describe, whole_suite()), key=lambda problem: problem.difficulty or 6)
    if arguments.json:
        print(as_json.of_problems(problems))
        return 0
    is_narrow = console.live and console.width < ONE_LINE_WIDTH
    headings = ["Problem", "Lv", "Title", "Site"] + ([] if is_narrow else ["Limits", "Topics"])
    rows: list[Line] = [[Span(word, "bold") for word in headings]]
    for problem in problems:
        level = str(problem.difficulty or "-")
        site = problem.site.name or "-"
        topics = ", ".join(problem.topics)
        if is_narrow:
            rows.append([problem.name, level, problem.title, site])
            limits = Span(limits_of(problem.limits), "dim")
            rows.append([Span(f"  {topics}", "dim"), "", problem.title_zh, limits])
        else:
            title = f"{problem.title} {problem.title_zh}".strip()
            rows.append([problem.name, level, title, site, limits_of(problem.limits), topics])
    console.print_lines(aligned(rows))
    return 0
