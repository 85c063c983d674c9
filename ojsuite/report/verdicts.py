"""A line for each solution, and its leading failure in full."""

from collections.abc import Sequence

from ojsuite.core.messages import deferred, plural, short_path, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.judging.result import Result
from ojsuite.judging.scores import Score, shown
from ojsuite.problem.advice import spell_finding
from ojsuite.report import failure
from ojsuite.report.compiler import explain_obstacle, warning_lines
from ojsuite.report.console import Console, verdict_span
from ojsuite.report.layout import Line, Span, aligned, fitting

NAMES_LISTED, NAMES_WIDTH = 8, 52


def peak_of(cases: Sequence[CaseResult]) -> str:
    """Return the most memory that any of them took, in MB."""
    largest = max(cases, key=lambda case: case.memory_kb, default=None)
    if largest and largest.is_memory_a_bound:
        return f"<{largest.memory_kb // 1024 + 1}"
    return f"{largest.memory_kb / 1024 if largest else 0:.1f}"


def report(console: Console, result: Result, title: str, with_table: bool = True) -> None:
    """All that is known at once. The causes may follow."""
    leading = result.leading_failure
    heading = verdict_span(result.verdict), title, "  "
    count = tr("{passed:3}/{total:<3} passed", passed=result.passed, total=len(result.cases))
    if result.verdict == Verdict.AC:
        figures = deferred("{count}  slowest {slowest_ms:3} ms  peak {peak:>4} MB")
        peak = peak_of(result.cases)
        console.print(*heading, tr(figures, count=count, slowest_ms=result.slowest_ms, peak=peak))
        console.print_lines(
            _subtask_table(result.score) + doubt_lines(result) if with_table else []
        )
        if hint := next(filter(None, (case.finding.hint for case in result.cases)), None):
            console.note(hint)
        console.print_lines(warning_lines(result))
        return
    if result.obstacle:
        file = short_path(result.solution)
        if result.verdict == Verdict.CE:
            console.print(*heading, tr("{file} does not compile", file=file))
            console.print_lines(explain_obstacle(result, console.width))
        else:  # the reason is an error, for stderr
            console.print(*heading, tr("{file} cannot be run", file=file))
        return
    console.print(*heading, count, "" if result.failures else tr(", but short of full marks"))
    if leading:
        console.print_lines([*failure.explain(leading, console.width), *_others(result, leading)])
    for one in [one for one in result.cases if one.is_unanswered and one is not leading][:3]:
        console.print_lines(failure.explain(one, console.width))
    console.print_lines(_subtask_table(result.score) + doubt_lines(result))


def doubt_lines(result: Result) -> list[Line]:
    if not result.scores:
        return []
    assumed, *others = result.scores
    doubt = tr(
        "this score assumes the rule {rule} for each subtask, as config.yml does not say; "
        "the site's other rules give {others}; "
        "choose one with --subtask-scoring, or subtask_scoring in problem.toml",
        rule=assumed,
        others=", ".join(f"{points_of(result.scores[rule])} ({rule})" for rule in others),
    )
    return [["  ", doubt]]


def _others(result: Result, first: CaseResult) -> list[Line]:
    rest = [case for case in result.failures if case is not first]
    lines: list[Line] = []
    for verdict in Verdict:
        if cases := [case for case in rest if case.verdict == verdict]:
            names = [f"{case.case.name}, " for case in cases[:NAMES_LISTED]]
            names = names[: max(fitting(names, NAMES_WIDTH), 1)]
            left = len(cases) - len(names)
            more = tr(" and {count} more", count=left) if left else ""
            listed, finding = "".join(names)[:-2], spell_finding(cases[0].finding)
            lines.append(
                [tr("  also {verdict}: {names}{more}", verdict=verdict, names=listed, more=more)]
            )
            if verdict == Verdict.JE != first.verdict and not cases[0].is_unanswered:
                lines.append([f"    {finding.message}"])  # it is why the exit code is 2
            if verdict == Verdict.PE != first.verdict:
                lines.append([f"    {'; '.join(finding.remarks) or finding.message}"])
    if skipped := [case for case in result.cases if case.verdict == Verdict.SKIP]:
        count, reason = plural(len(skipped), "case"), skipped[0].finding.message
        lines.append([tr("  SKIP: {cases} {reason}; --all runs them", cases=count, reason=reason)])
    return lines


def points_of(score: Score) -> str:
    most = "" if score.group.points == float("inf") else f"/{shown(score.group.points)}"
    return shown(score.points) + most


def _subtask_table(total: Score | None) -> list[Line]:
    if total is None:
        return []
    if len(total.subtasks) < 2:
        return [[tr("  score: {points}", points=points_of(total))]]
    table: list[Line] = [
        [Span(word, "dim") for word in ("  " + tr("subtask"), tr("verdict"), tr("points"), "")]
    ]
    for score in total.subtasks:
        is_held = score.verdict == Verdict.SKIP and score.group.depends
        why = tr("needs {subtasks}", subtasks=", ".join(score.group.depends)) if is_held else ""
        table.append([f"  {score.name}", verdict_span(score.verdict), points_of(score), why])
    return aligned([*table, ["  " + tr("total"), "", points_of(total), ""]])
