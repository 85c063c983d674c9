"""The full account of one failure, which the terminal, JUnit and GitHub reports share."""

from pathlib import Path

from ojsuite.load.saved import BOM
from ojsuite.model import CaseResult, Result
from ojsuite.report import rows
from ojsuite.report.console import Line, Span, fitting, render
from ojsuite.text import decode, plural, printable, shorten

INPUT_LINES, STDERR_LINES, COMPILER_LINES = 4, 10, 16
INPUT_BYTES = 4096


def explain(failure: CaseResult, width: int) -> list[Line]:
    finding = failure.finding
    first, *more = finding.message.split("; ") if finding.difference else [finding.message]
    lines: list[Line] = [[f"  case {failure.case.name}: ", Span(first, "bold")]]
    lines += [[f"  {remark}"] for remark in more]
    lines += _input(failure.case.input, width)
    if finding.difference:
        lines += rows.draw(finding.difference, width)
        if finding.difference.extent:
            lines.append([f"  {finding.difference.extent}"])
    if said := finding.detail.strip("\n").splitlines():
        if finding.verdict in ("RE", "JE"):
            lines += _quote("stderr", said[-STDERR_LINES:], 2 * width)
        else:
            lines += _quote("checker", said[:STDERR_LINES], 2 * width)
    if finding.hint:
        lines.append([Span("  hint: ", "yellow"), finding.hint])
    return lines


def explain_compile_error(message: str, width: int) -> list[Line]:
    said = message.splitlines()
    more = [f"{rows.MORE} and more"] if len(said) > COMPILER_LINES else []
    return _quote("compiler", said[:COMPILER_LINES] + more, 3 * width)


def plain_account(result: Result, failure: CaseResult | None) -> str:
    """A failing case, or else the compile error, as text for a file."""
    lines = explain(failure, 100) if failure else explain_compile_error(result.compile_error, 100)
    return "\n".join(map(render, lines))


def _input(path: Path, width: int) -> list[Line]:
    with path.open("rb") as file:
        head = file.read(INPUT_BYTES)
    text, size = decode(head.removeprefix(BOM)).splitlines() or ["(empty)"], path.stat().st_size
    if len(text) > INPUT_LINES or size > INPUT_BYTES:
        text = [*text[: INPUT_LINES - 1], f"{rows.MORE} {plural(size, 'byte')} in all"]
    return _quote("input", text, width)


def _quote(label: str, text: list[str], width: int) -> list[Line]:
    room = max(width - rows.LABEL_WIDTH - 2, 16)
    lines: list[Line] = []
    for line in text:
        line = printable(line[: room + 1].expandtabs(4))
        gutter = f"  {label:{rows.LABEL_WIDTH - 2}}", Span("| ", "dim")
        lines.append([*gutter, shorten(line, fitting(line, room))])
        label = ""
    return lines
