"""What a compiler said, cut down to what bears on the user's own source."""

import re

from ojsuite.core.messages import plural, short_path, tr
from ojsuite.core.model import Verdict
from ojsuite.explain.model import Cause
from ojsuite.judging.result import Result
from ojsuite.report.layout import Line, Span, spans_of
from ojsuite.report.quoting import quote
from ojsuite.runtime.programs.first_error import SAVE_AS_UTF8, find_first_error, unify_places
from ojsuite.runtime.programs.warnings import keep_undefined_behaviour

COMPILER_LINES, WARNING_LINES = 14, 3


def quote_obstacle(result: Result) -> list[str]:
    """Return why it was not run. Of a compiler's errors, only the first is sure to be true."""
    said = result.obstacle.message if result.obstacle else ""
    error = find_first_error(said, result.solution) if result.verdict == Verdict.CE else None
    if error and not error.quote and (own := place_first_error(result)):
        place = f"{short_path(result.solution)}:{own.line}"
        lines = [f"{place}: error: {own.message}", f"{own.line:5} | {own.read_line()}"]
    else:
        lines = (error.quote if error else unify_places(said)).splitlines()
    if error and said.startswith(tr(SAVE_AS_UTF8)):
        lines.insert(0, tr(SAVE_AS_UTF8))
    if len(lines) > COMPILER_LINES:
        lines[COMPILER_LINES:] = [tr("⋯ and more")]
    if error and error.others:
        others = plural(error.others, "error")
        lines.append(
            tr("⋯ and {errors} after it, which may disappear once it is fixed", errors=others)
        )
    return lines


def place_first_error(result: Result) -> Cause | None:
    """Return the first error, at the line of the solution that it is in or that leads to it."""
    error = find_first_error(result.obstacle.message if result.obstacle else "", result.solution)
    return Cause(error.words, "", result.solution, error.line) if error and error.line else None


def explain_obstacle(result: Result, width: int) -> list[Line]:
    label = tr("compiler") if result.verdict == Verdict.CE else tr("error")
    lines = quote(label, quote_obstacle(result), 3 * width)
    return [[*gutter, Span(text, _style_of(text))] for *gutter, (text, _) in map(spans_of, lines)]


def _style_of(said: str) -> str:
    place = re.match(r"\S.*?:\d+: +(note|warning|required)?", said)
    return "" if not place else "warning" if place[1] else "error"


def choose_warnings(result: Result) -> list[str]:
    """If every case passed, only those about undefined behaviour matter."""
    said = (
        keep_undefined_behaviour(result.warnings)
        if result.verdict == Verdict.AC
        else result.warnings
    )
    different = list(dict.fromkeys(said.splitlines()))[:WARNING_LINES]
    return [warning.partition(" [-W")[0] for warning in different]


def warning_lines(result: Result) -> list[Line]:
    return [["  ", Span(warning, "warning")] for warning in choose_warnings(result)]
