"""The points of a scored problem, subtask by subtask."""

from ojsuite.model import Score, Verdict
from ojsuite.report.console import Line, Span, aligned, verdict_span


def points_of(score: Score) -> str:
    most = "" if score.group.points == float("inf") else f"/{score.group.points:.10g}"
    return f"{round(score.points, 4):.10g}{most}"


def subtask_table(total: Score) -> list[Line]:
    if len(total.subtasks) < 2:
        return [[f"  score: {points_of(total)}"]]
    table: list[Line] = [[Span(word, "dim") for word in ("  subtask", "verdict", "points", "")]]
    for score in total.subtasks:
        is_held = score.verdict == Verdict.SKIP and score.group.depends
        why = f"needs {', '.join(score.group.depends)}" if is_held else ""
        table.append([f"  {score.name}", verdict_span(score.verdict), points_of(score), why])
    return aligned([*table, ["  total", "", points_of(total), ""]])
