"""The table of a mock contest: a row for each problem, with a mark for each case."""

from collections.abc import Sequence
from itertools import groupby

from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.core.text import printable
from ojsuite.judging.result import Result
from ojsuite.judging.scores import shown
from ojsuite.report import failure
from ojsuite.report.compiler import explain_obstacle, warning_lines
from ojsuite.report.console import verdict_span
from ojsuite.report.layout import Line, Span, cells, pad
from ojsuite.report.ranking import describe_part, ranking_lines
from ojsuite.report.terminal import Clues
from ojsuite.report.verdicts import doubt_lines, points_of
from ojsuite.service.events import Event, Explaining, Judged, Planned, Ranked, Totalled

MARKS = {verdict: verdict[0] for verdict in Verdict} | {Verdict.SKIP: "-"}
POINTS_WIDTH = 12


class ContestReport(Clues):
    def __call__(self, event: Event) -> None:
        console = self.console
        match event:
            case Planned(entries):
                names = [*(entry.problem.name for entry in entries), tr("total")]
                self.width = max(cells(printable(name)) for name in names)
            case Judged(result):
                console.print_lines([_row(result, self.width), *doubt_lines(result)])
                if not result.exit_code:  # a failure's warnings come with its causes
                    console.print_lines(warning_lines(result))
            case Totalled(results, _):
                console.print_lines([_total(results, self.width)])
            case Ranked(people, unmarked):
                if people:
                    console.print_lines(ranking_lines(people))
                if unmarked:
                    console.print_lines([[], [Span(describe_part(people, unmarked), "yellow")]])
            case Explaining(result, has_source):
                console.print_lines([[], [verdict_span(result.verdict), result.problem.name]])
                if leading := result.leading_failure:
                    console.print_lines(failure.explain(leading, console.width))
                elif result.obstacle and not has_source:
                    console.print("  ", result.obstacle.message)
                elif result.verdict == Verdict.CE:
                    console.print_lines(explain_obstacle(result, console.width))
        super().__call__(event)


def _row(result: Result, width: int) -> Line:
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


def _total(results: Sequence[Result], width: int) -> Line:
    scores = [result.score for result in results if result.score]
    earned, most = sum(s.points for s in scores), sum(s.group.points for s in scores)
    seen = {one.verdict for result in results for one in result.cases}
    key = " ".join(f"{MARKS[verdict]}={verdict}" for verdict in Verdict if verdict in seen)
    points = f"{shown(earned)}/{shown(most)}"
    return [Span(f"{pad(tr('total'), width)} {points:>{POINTS_WIDTH}}  ", "bold"), Span(key, "dim")]
