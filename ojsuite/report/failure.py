"""The full account of one failure, which the terminal, JUnit and GitHub reports share."""

import textwrap

from ojsuite.model import Case, CaseResult, Diagnosis, Result, Verdict
from ojsuite.report import rows
from ojsuite.report.console import Line, Span, fitting, render
from ojsuite.saved import BOM
from ojsuite.text import decode, plural, printable, short_path, shorten

INPUT_LINES, INPUT_BYTES = 10, 4096
CHECKER_LINES, COMPILER_LINES, OUTPUT_LINES, WARNING_LINES = 10, 16, 3, 3
STDERR_START, STDERR_END = 2, 4


def explain(failure: CaseResult, width: int) -> list[Line]:
    finding, heading = failure.finding, f"  case {failure.case.name}: "
    lines: list[Line] = [[heading, Span(finding.message, "bold")]]
    lines += [[f"  {part}"] for remark in finding.remarks for part in remark.split("; ")]
    lines += _input(failure.case, width)
    if finding.difference:
        lines += rows.draw(finding.difference, width)
        if finding.difference.extent:
            lines.append([f"  {finding.difference.extent}"])
    for speaker, said in failure.conversation:
        lines.append(
            [
                Span(f"  {speaker:10} ", "dim"),
                Span("| ", "dim"),
                _fitted(said.rstrip("\r\n"), width - 2),
            ]
        )
    printed = failure.output.splitlines()
    lines += quote(
        "output",
        [rows.MORE, *printed[-OUTPUT_LINES:]] if printed[OUTPUT_LINES:] else printed,
        width,
    )
    lines += quote("checker", finding.detail.strip("\n").splitlines()[:CHECKER_LINES], 2 * width)
    return lines + stderr_lines(failure.stderr, width) + labelled("hint", finding.hint, width)


def stderr_lines(stderr: str, width: int) -> list[Line]:
    said = stderr.strip("\n").splitlines()
    if len(said) > STDERR_START + STDERR_END + 1:
        said = [*said[:STDERR_START], rows.MORE, *said[-STDERR_END:]]
    room = width - rows.LABEL_WIDTH - 2
    if said and len(said[-1]) > 2 * room:  # its last words count most
        said[-1] = f"{said[-1][: room - 2]} {rows.MORE} {said[-1][-room + 2 :]}"
    return quote("stderr", said, 2 * width)


def explain_obstacle(result: Result, width: int) -> list[Line]:
    said = result.obstacle.message.splitlines() if result.obstacle else []
    more = [f"{rows.MORE} and more"] if len(said) > COMPILER_LINES else []
    return quote(
        "compiler" if result.verdict == Verdict.CE else "error",
        said[:COMPILER_LINES] + more,
        3 * width,
    )


def explain_cause(result: Result, width: int) -> list[Line]:
    """What points into the source: the compiler's warnings, and the diagnosis."""
    lines: list[Line] = []
    for warning in list(dict.fromkeys(result.warnings.splitlines()))[:WARNING_LINES]:
        lines += labelled(
            "warning", warning.replace(": warning: ", ": ").rpartition(" [-W")[0] or warning, width
        )
    if found := result.diagnosis:
        lines.append(
            [
                "  ",
                Span(
                    f"{short_path(found.file)}:{found.line}: {shorten(found.message, 2 * width)}",
                    "red",
                ),
            ]
        )
        lines += quote(f"{found.line:8}", _source_line(found), width)
    return lines + labelled("hint", result.obstacle.hint if result.obstacle else "", width)


def plain_account(result: Result, failure: CaseResult | None) -> str:
    """A failing case, or else why the result fails without one, as text for a file."""
    lines = explain(failure, 100) if failure else explain_obstacle(result, 100)
    if not failure and not result.obstacle and result.score:
        lines = [[f"{result.score.points:g} of {result.score.group.points:g} points"]]
    if not failure or failure is result.failures[0]:
        lines += explain_cause(result, 100)
    return "\n".join(map(render, lines))


def labelled(label: str, text: str, width: int) -> list[Line]:
    """Wrapped between words, but never inside a flag."""
    indent = f"  {label}: "
    parts = textwrap.wrap(
        text, max(width - len(indent), 30), break_on_hyphens=False, break_long_words=False
    )
    return [
        [Span(" " * len(indent) if number else indent, "yellow"), part]
        for number, part in enumerate(parts)
    ]


def _source_line(found: Diagnosis) -> list[str]:
    try:
        return [
            decode(found.file.read_bytes().removeprefix(BOM).splitlines()[found.line - 1]).strip()
        ]
    except (OSError, IndexError):  # it has been edited since
        return []


def _input(case: Case, width: int) -> list[Line]:
    with case.input.open("rb") as file:
        head = file.read(INPUT_BYTES)
    text = decode(head.removeprefix(BOM)).splitlines() or ["(empty)"]
    size = case.input.stat().st_size
    is_whole = size <= INPUT_BYTES and all(
        _fitted(line, width) == printable(line.expandtabs(4)) for line in text
    )
    if is_whole and len(text) <= INPUT_LINES:
        return quote("input", text, width)
    where = f"{rows.MORE} {plural(size, 'byte')} in all: {case.origin or short_path(case.input)}"
    return [*quote("input", text[:2], width), [" " * rows.LABEL_WIDTH, Span("| ", "dim"), where]]


def _fitted(line: str, width: int) -> str:
    room = max(width - rows.LABEL_WIDTH - 2, 16)
    line = printable(line[: room + 1].expandtabs(4))
    return shorten(line, fitting(line, room))


def quote(label: str, text: list[str], width: int) -> list[Line]:
    return [
        [
            f"  {'' if number else label:{rows.LABEL_WIDTH - 2}}",
            Span("| ", "dim"),
            _fitted(line, width),
        ]
        for number, line in enumerate(text)
    ]
