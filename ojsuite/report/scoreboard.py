"""The table of a mock contest: a row for each problem, with a mark for each case."""

from itertools import groupby

from ojsuite.model import Result, Verdict
from ojsuite.report.layout import Line, Span, cells, pad
from ojsuite.report.terminal import points_of
from ojsuite.text import printable, tr

MARKS = {verdict: verdict[0] for verdict in Verdict} | {Verdict.SKIP: "-"}
POINTS_WIDTH = 12


def row(result: Result, width: int) -> Line:
    """`width` is that of the column of names."""
    runs = [
        (verdict, len(list(run))) for verdict, run in groupby(one.verdict for one in result.cases)
    ]
    marks = [
        Span(MARKS[verdict] * count, "green" if verdict == Verdict.AC else "red")
        for verdict, count in runs
    ]
    points = points_of(result.score) if result.score else ""
    return [
        pad(result.problem.name, width),
        f" {points:>{POINTS_WIDTH}}  ",
        *(marks or [Span(result.verdict, "red")]),
    ]


def name_width(names: list[str]) -> int:
    return max(cells(printable(name)) for name in (*names, tr("total")))


def total(results: list[Result], width: int) -> Line:
    scores = [result.score for result in results if result.score]
    earned, most = sum(s.points for s in scores), sum(s.group.points for s in scores)
    seen = {one.verdict for result in results for one in result.cases}
    key = " ".join(f"{MARKS[verdict]}={verdict}" for verdict in Verdict if verdict in seen)
    points = f"{round(earned, 4):.10g}/{most:.10g}"
    return [Span(f"{pad(tr('total'), width)} {points:>{POINTS_WIDTH}}  ", "bold"), Span(key, "dim")]
