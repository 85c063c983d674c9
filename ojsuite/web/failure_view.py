"""One case: its input and that input's picture, and what the program made of it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import NamedTuple

from nicegui import background_tasks, ui

from ojsuite.core.messages import plural, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.text import shorten
from ojsuite.course.workspace import Exercise
from ojsuite.explain.model import SmallInput
from ojsuite.explain.screen import INPUT_BYTES
from ojsuite.report.console import error_lines
from ojsuite.report.failure import mark_passing_input
from ojsuite.report.verdicts import peak_of
from ojsuite.service.picture import draw_input
from ojsuite.service.remote import QuotedCase
from ojsuite.web.advice_view import Follow, show_advice
from ojsuite.web.frame import button, safe, verbatim
from ojsuite.web.markup import image_source
from ojsuite.web.output_view import show_difference

MOST_LINES, MOST_COLUMNS = 200, 1600
painter = ThreadPoolExecutor(1)  # Graphviz can do only one thing at a time


class Stepping(NamedTuple):
    """The run to step through: a case, an input that was found, or else the user's own input."""

    case: str = ""
    input: str | None = None
    opens_at_wrong: bool = False


StepThrough = Callable[[Stepping], None]


def stepping_for(result: CaseResult) -> Stepping:
    return Stepping("" if result.case.keep else result.case.name)


def show_case(
    exercise: Exercise, case: QuotedCase, follow: Follow, step_through: StepThrough
) -> None:
    result, finding = case.result, case.result.finding
    figures = f"{result.verdict}, {result.cpu_ms} ms, {peak_of([result])} MB"
    ui.label(safe(tr("case {name}: ", name=result.case.name) + figures)).classes("heading")
    ui.label(safe(finding.summary))
    if not exercise.is_in_paper:
        show_advice(finding.hint, finding.advice, follow)
    if result.verdict != Verdict.SKIP:
        _show_run(exercise, result, case.input)
    if result.verdict != Verdict.SKIP and not exercise.is_in_paper:
        _offer_steps(result, stepping_for(result), step_through)


def show_small_input(exercise: Exercise, found: SmallInput, step_through: StepThrough) -> None:
    whole = found.failure._replace(answer=found.expected, output=found.actual)
    if not found.is_shown_already:
        ui.label(tr("A small input that fails too")).classes("heading")
        ui.label(safe(found.failure.finding.summary))
        _show_run(exercise, whole, found.input)
        _offer_steps(whole, Stepping(input=found.input), step_through)
    if found.passing_input:
        label = tr("It is right for this input, which is nearly the same as the one that fails")
        _show_text(label, mark_passing_input(found))


def _offer_steps(result: CaseResult, stepping: Stepping, step_through: StepThrough) -> None:
    if result.conversation:
        return
    with ui.element().classes("bar"):
        button(tr("Step through it"), lambda: step_through(stepping))
        if result.finding.difference:
            at_wrong = stepping._replace(opens_at_wrong=True)
            button(tr("Go to the first wrong character"), lambda: step_through(at_wrong))


def _show_run(exercise: Exercise, result: CaseResult, given: str) -> None:
    finding = result.finding
    _show_input(exercise, given, result.input_bytes)
    if finding.difference:
        show_difference(finding.difference)
    elif result.conversation:
        said = (f"{tr(who)}: {line.rstrip()}" for who, line in result.conversation)
        _show_text(tr("conversation"), "\n".join(said))
    else:
        if result.answer:
            _show_text(tr("answer"), result.answer)
        _show_text(tr("output"), result.output)
    for label, text in ((tr("stderr"), result.stderr), (tr("checker"), finding.detail)):
        if text:
            _show_text(label, text)


def _show_text(label: str, text: str) -> None:
    lines = [shorten(line, MOST_COLUMNS) for line in text.splitlines()]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = ["⋯"]
    ui.label(label).classes("label")
    verbatim("\n".join(lines) or tr("(empty)"))


def _show_input(exercise: Exercise, text: str, size: int) -> None:
    is_whole = size <= INPUT_BYTES
    with ui.element().classes("sides"):
        with ui.element():
            cut = tr("input: the start of {size}", size=plural(size, "byte"))
            _show_text(tr("input") if is_whole else cut, text)
        place = ui.element().classes("picture")

    async def draw() -> None:
        work = painter.submit(copy_context().run, draw_input, exercise.folder, text)
        try:
            picture, lack = await asyncio.wrap_future(work), ""
        except ModuleNotFoundError as error:
            picture, lack = None, tr("no picture: {reason}", reason=error_lines(error)[0])
        if place.is_deleted:
            return
        with place:
            if picture:
                image = ui.element("img")
                image.props.update(src=image_source(picture.encode()), alt=tr("the input, drawn"))
            elif lack:
                ui.label(lack).classes("label")

    if is_whole and not exercise.is_in_paper:
        background_tasks.create(draw())
