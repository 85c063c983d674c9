"""The full account of one failure, which the terminal, JUnit and GitHub reports share."""

import re
import textwrap

from ojsuite.model import Case, CaseResult, Diagnosis, Result, Verdict
from ojsuite.report import rows
from ojsuite.report.console import Line, Span, fitting, render
from ojsuite.saved import read_bytes
from ojsuite.text import decode, plural, printable, short_path, shorten

INPUT_LINES, INPUT_BYTES = 10, 4096
CHECKER_LINES, COMPILER_LINES, OUTPUT_LINES, WARNING_LINES = 10, 14, 3, 3
STDERR_START, STDERR_END = 2, 4
# GCC lists every overload that the library has, each with its source and how it was included.
LIBRARY_NOTES = r"(?m)^(In file included from .*|.*[/\\]include[/\\].*: note: .*)(\n .*)*\n?"


def explain(failure: CaseResult, width: int) -> list[Line]:
    finding, heading = failure.finding, f"  case {failure.case.name}: "
    lines: list[Line] = [[heading, Span(finding.message, "bold")]]
    lines += [[f"  {remark}"] for remark in finding.remarks]
    lines += _input(failure.case, width)
    if finding.difference:
        lines += rows.draw(finding.difference, width)
        if finding.difference.extent:
            lines.append([f"  {finding.difference.extent}"])
    for speaker, said in failure.conversation:
        words = _fitted(said.rstrip("\r\n"), width - 2)
        lines.append([Span(f"  {speaker:10} | ", "dim"), words])
    printed = failure.output.splitlines()
    if len(printed) > OUTPUT_LINES:
        printed = [rows.MORE, *printed[-OUTPUT_LINES:]]
    lines += quote("output", printed, width)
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
    said = re.sub(
        LIBRARY_NOTES, "", result.obstacle.message if result.obstacle else ""
    ).splitlines()
    more = [f"{rows.MORE} and more"] if len(said) > COMPILER_LINES else []
    label = "compiler" if result.verdict == Verdict.CE else "error"
    return quote(label, said[:COMPILER_LINES] + more, 3 * width)


def explain_cause(result: Result, width: int) -> list[Line]:
    """What points into the source: the compiler's warnings, and the diagnosis."""
    lines: list[Line] = []
    for warning in list(dict.fromkeys(result.warnings.splitlines()))[:WARNING_LINES]:
        plain = re.sub(r"(?<=:) warning:| \[-W.*", "", warning)
        lines += labelled("warning", plain, width)
    if found := result.diagnosis:
        sentence = f"{short_path(found.file)}:{found.line}: {shorten(found.message, 2 * width)}"
        lines.append(["  ", Span(sentence, "red")])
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
        lines = read_bytes(found.file).splitlines()
        return [decode(lines[found.line - 1]).strip()]
    except (OSError, IndexError):  # it has been edited since
        return []


def _input(case: Case, width: int) -> list[Line]:
    text = decode(read_bytes(case.input, INPUT_BYTES)).splitlines() or ["(empty)"]
    size = case.input.stat().st_size
    fits = all(_fitted(line, width) == printable(line.expandtabs(4)) for line in text)
    if fits and size <= INPUT_BYTES and len(text) <= INPUT_LINES:
        return quote("input", text, width)
    where = f"{rows.MORE} {plural(size, 'byte')} in all: {case.origin or short_path(case.input)}"
    return [*quote("input", text[:2], width), [" " * rows.LABEL_WIDTH, Span("| ", "dim"), where]]


def _fitted(line: str, width: int) -> str:
    room = max(width - rows.LABEL_WIDTH - 2, 16)
    line = printable(line[: room + 1].expandtabs(4))
    return shorten(line, fitting(line, room))


def quote(label: str, text: list[str], width: int) -> list[Line]:
    lines: list[Line] = []
    for line in text:
        lines.append([f"  {label:{rows.LABEL_WIDTH - 2}}", Span("| ", "dim"), _fitted(line, width)])
        label = ""
    return lines
