"""What a compiler said, cut down to what bears on the user's own source."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.problem.model import Result
from ojsuite.report.layout import Line, Span, spans_of
from ojsuite.report.quoting import quote

COMPILER_LINES, WARNING_LINES = 14, 3
# GCC lists every overload that the library has, each with its source and how it was included.
LIBRARY_NOTES = r"(?m)^(In file included from .*|.*[/\\]include[/\\].*: note: .*)(\n .*)*\n?"


# Python, Rust and Node give a place in ways that an editor does not read.
OTHER_PLACES = {
    r'(?m)^  File "(.+)", line (\d+)\n((?: .*\n)*)(\w*Error: .*)': r"\1:\2: \4\n\3",
    r"(?m)^((?:error|warning).*)\n *--> (.+:\d+:\d+)$": r"\2: \1",
    r"(?m)\A(.+:\d+)\n(.*\n.*\n)\n(SyntaxError: .*)[\s\S]*": r"\1: \3\n\2",
}


def explain_obstacle(result: Result, width: int) -> list[Line]:
    message = re.sub(LIBRARY_NOTES, "", result.obstacle.message if result.obstacle else "")
    for pattern, place in OTHER_PLACES.items():
        message = re.sub(pattern, place, message)
    said = message.splitlines()
    more = [tr("⋯ and more")] if len(said) > COMPILER_LINES else []
    label = tr("compiler") if result.verdict == Verdict.CE else tr("error")
    lines = quote(label, said[:COMPILER_LINES] + more, 3 * width)
    return [[*gutter, Span(text, _style_of(text))] for *gutter, (text, _) in map(spans_of, lines)]


def _style_of(said: str) -> str:
    place = re.match(r"\S.*?:\d+: +(note|warning|required)?", said)
    return "" if not place else "warning" if place[1] else "error"


def warning_lines(warnings: str) -> list[Line]:
    different = list(dict.fromkeys(warnings.splitlines()))[:WARNING_LINES]
    return [["  ", Span(warning.partition(" [-W")[0], "warning")] for warning in different]
