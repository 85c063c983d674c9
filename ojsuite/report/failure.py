"""The full account of one failure, which the terminal, JUnit and GitHub reports share."""

import re
from collections.abc import Sequence

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.core.model import CaseResult
from ojsuite.core.text import shorten
from ojsuite.explain.model import Cause, SmallInput
from ojsuite.explain.screen import SCREEN_LINES
from ojsuite.judging.scores import shown
from ojsuite.problem.advice import spell_finding
from ojsuite.report import rows
from ojsuite.report.account import Account
from ojsuite.report.compiler import explain_obstacle, warning_lines
from ojsuite.report.console import render
from ojsuite.report.layout import Line, Span, pad
from ojsuite.report.quoting import fitted, labelled, quote, quoted_input

CHECKER_LINES, CHECKED_LINES, OUTPUT_LINES = 10, 8, 3
STDERR_START, STDERR_END = 2, 4
SPEAKERS = {"solution": deferred("solution"), "interactor": deferred("interactor")}
NODES_OWN = r"(?m)^(    at .*\bnode:internal/.*|Node\.js v.*)\n"


def explain(failure: CaseResult, width: int, heading: str = "") -> list[Line]:
    finding = spell_finding(failure.finding)
    heading = heading or tr("case {name}: ", name=failure.case.name)
    lines: list[Line] = [[f"  {heading}", Span(finding.message, "bold")]]
    lines += [[f"  {remark}"] for remark in finding.remarks]
    lines += quoted_input(failure.case, width)
    if finding.difference:
        lines += rows.draw(finding.difference, width)
        if finding.difference.extent:
            lines.append([f"  {finding.difference.extent}"])
    lines += conversation_lines(failure, width) + _outputs(failure, width)
    lines += quote(
        tr("checker"), finding.detail.strip("\n").splitlines()[:CHECKER_LINES], 2 * width
    )
    return lines + stderr_lines(failure.stderr, width) + labelled(tr("hint: "), finding.hint, width)


def conversation_lines(case: CaseResult, width: int) -> list[Line]:
    return [
        [Span(f"  {pad(tr(SPEAKERS[who]), 10)} | ", "dim"), fitted(said.rstrip("\r\n"), width - 2)]
        for who, said in case.conversation
    ]


def _outputs(failure: CaseResult, width: int) -> list[Line]:
    printed = failure.output.splitlines()
    if failure.answer:  # a checker has refused it
        right = quote(tr("answer"), _first(failure.answer.splitlines()), width)
        return quote(tr("output"), _first(printed) or [tr("(empty)")], width) + right
    most = SCREEN_LINES if failure.is_unanswered else OUTPUT_LINES
    if len(printed) > most:
        printed = [rows.MORE, *printed[-most:]]
    return quote(tr("output"), printed, width)


def _first(lines: list[str]) -> list[str]:
    return [*lines[:CHECKED_LINES], rows.MORE] if len(lines) > CHECKED_LINES else lines


def stderr_lines(stderr: str, width: int) -> list[Line]:
    said = re.sub(NODES_OWN, "", stderr).strip("\n").splitlines()
    if len(said) > STDERR_START + STDERR_END + 1:
        said = [*said[:STDERR_START], rows.MORE, *said[-STDERR_END:]]
    room = width - rows.LABEL_WIDTH - 2
    if said and len(said[-1]) > 2 * room:  # its last words count most
        said[-1] = f"{said[-1][: room - 2]} {rows.MORE} {said[-1][-room + 2 :]}"
    return quote(tr("stderr"), said, 2 * width)


def _clue_lines(account: Account, width: int) -> list[Line]:
    lines = warning_lines(account.result)
    lines += [line for cause in account.causes for line in cause_lines(cause, width)]
    lines += worth_a_look_lines(account.worth_a_look, width)
    lines += small_input_lines(account.small_input, width) if account.small_input else []
    return lines + labelled(tr("hint: "), account.hint, width)


def cause_lines(cause: Cause, width: int, style: str = "error") -> list[Line]:
    if cause.file is None:
        return labelled(tr("cause: "), cause.message, width)
    sentence = f"{short_path(cause.file)}:{cause.line}: {shorten(cause.message, 3 * width)}"
    source = cause.read_line().strip().splitlines()
    return [["  ", Span(sentence, style)], *quote(f"{cause.line:8}", source, width)]


def mark_as_doubt(place: Cause) -> Cause:
    return place._replace(message=tr("worth a look: {remark}", remark=place.message))


def worth_a_look_lines(places: Sequence[Cause], width: int) -> list[Line]:
    return [line for one in places for line in cause_lines(mark_as_doubt(one), width, "warning")]


def small_input_lines(found: SmallInput, width: int) -> list[Line]:
    lines: list[Line] = []
    if not found.is_shown_already:
        lines += explain(found.failure, width, tr("a small input that fails too: "))
    if found.passing_input:
        lines.append(["  " + tr("it is right for this input, which is nearly the same:")])
        lines += quote(tr("input"), mark_passing_input(found).splitlines(), width)
    return lines


def mark_passing_input(found: SmallInput) -> str:
    """Show the blanks at its lines' ends, and point to the lines that the failing one lacks."""
    failing = found.input.splitlines()
    lines = re.sub(
        r"(?m) +$", lambda blanks: "␣" * len(blanks[0]), found.passing_input
    ).splitlines()
    if len(lines) == len(failing) > 2:
        lines = [
            ours if ours == theirs else f"{ours}   ←"
            for ours, theirs in zip(lines, failing, strict=True)
        ]
    return "\n".join(lines)


def plain_account(account: Account, failure: CaseResult | None) -> str:
    """Return a failing case, or else why the result fails without one, as text for a file."""
    result = account.result
    lines = explain(failure, 100) if failure else explain_obstacle(result, 100)
    if not failure and not result.obstacle and result.score:
        points, most = shown(result.score.points), shown(result.score.group.points)
        lines = [[tr("{points} of {most} points", points=points, most=most)]]
    if not failure or failure is result.leading_failure:
        lines += _clue_lines(account, 100)
    return "\n".join(map(render, lines))
