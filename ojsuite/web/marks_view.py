"""The marks of a sitting: what was lost to slips and to ideas, and then each test."""

import os
from functools import partial
from itertools import groupby
from pathlib import Path

from nicegui import ui

from ojsuite.core.messages import deferred, tr, translated
from ojsuite.course.order import Question
from ojsuite.course.papers import folder_of
from ojsuite.course.sitting import Loss, Marks, Sitting
from ojsuite.course.workspace import Workspace
from ojsuite.judging.scores import shown
from ojsuite.service.events import Event, Progress
from ojsuite.service.remote import QuotedCase
from ojsuite.service.request import usual_request
from ojsuite.service.sitting import mark_sitting
from ojsuite.web import ahead, child
from ojsuite.web.course_screen import title_of
from ojsuite.web.frame import errors_shown, notice, safe, verbatim
from ojsuite.web.pane import Pane


def show_marks(workspace: Workspace, sitting: Sitting) -> None:
    """Any problems that have no marks yet are marked now."""
    pane, sheet = Pane(), ui.element().classes("stack marks")
    pane.waiting = ui.label().classes("label waiting").props("role=status")
    notes = ui.element().classes("stack")

    def draw() -> None:
        with sheet.clear(), errors_shown():
            _show_sheet(workspace, sitting)

    def hear(event: Event | QuotedCase) -> None:
        if isinstance(event, Progress):
            pane.status(event.words)
            draw()
        pane.hear(event)

    async def mark() -> None:
        request = usual_request(workspace.here, workspace.suite, sitting.folder)
        with pane.listening(notes), errors_shown():
            await ahead.give_way()
            async with child.turn:
                await child.ask(partial(mark_sitting, sitting), request, Path(os.devnull), hear)
        draw()

    draw()
    if not describe_total(sitting):
        ui.timer(0, mark, once=True)


def describe_total(sitting: Sitting) -> str:
    """It is empty until every problem has its marks."""
    marks = [found for one in sitting.paper.problems if (found := sitting.read_marks(one))]
    if len(marks) < len(sitting.paper.problems):
        return ""
    points, most = sum(one.points for one in marks), sum(one.most for one in marks)
    return tr("{points} of {most} points", points=shown(points), most=shown(most))


def _show_sheet(workspace: Workspace, sitting: Sitting) -> None:
    marked = {one: found for one in sitting.paper.problems if (found := sitting.read_marks(one))}
    if total := describe_total(sitting):
        ui.label(total).classes("title")
        _show_losses([(one.name, loss) for one in marked for loss in marked[one].losses])
    for question, marks in marked.items():
        with ui.element("section").classes("stack"):
            _show_problem(workspace, sitting, question, marks)


def _show_losses(losses: list[tuple[str, Loss]]) -> None:
    slips = [(name, loss) for name, loss in losses if loss.is_slip]
    ideas = [(name, loss) for name, loss in losses if not loss.is_slip]
    of_slips = deferred("Slips, which a small edit would fix, cost {points}.")
    of_ideas = deferred("Ideas, and faults with no known cause, cost {points}.")
    if not all(loss.is_measured for _, loss in slips):
        of_slips = deferred("Slips, which a small edit would fix, cost up to {points}.")
        of_ideas = deferred("Ideas, and faults with no known cause, cost at least {points}.")
    for heading, own in ((of_slips, slips), (of_ideas, ideas)):
        if own:
            lines = [tr(heading, points=shown(sum(loss.points for _, loss in own)))]
            lines += [_describe_loss(name, loss) for name, loss in own]
            notice("\n    ".join(lines), "cause" if own is slips else "note")


def _describe_loss(name: str, loss: Loss) -> str:
    said = deferred("{name}: {points} lost ({fault})")
    if loss.is_measured:
        said = deferred("{name}: {fault} cost {points}")
    elif loss.is_slip:
        said = deferred("{name}: up to {points} lost ({fault})")
    return tr(said, name=name, fault=translated(loss.fault), points=shown(loss.points))


def _show_problem(workspace: Workspace, sitting: Sitting, question: Question, marks: Marks) -> None:
    exercise = workspace.of_suite(folder_of(workspace.suite, question))
    entry = sitting.entry_for(question)
    with ui.element().classes("bar"):
        points = f"{shown(marks.points)}/{shown(marks.most)}"
        heading = f"{entry.name if entry else question.name}  ·  {title_of(exercise)}  ·  {points}"
        ui.label(safe(heading)).classes("heading")
        ui.space()
        address = exercise.address + ("?open=attempts" if entry else "")
        ui.link(tr("Open the problem, with help"), address).classes("action")
    if marks.obstacle:
        verbatim(marks.obstacle)
    with ui.element().classes("chips"):
        for test in marks.tests:
            chip = ui.label(test.verdict).classes(f"q-btn chip {test.verdict}")
            chip.props["title"] = safe(f"{test.name}, {test.cpu_ms} ms")
    failed = [test for test in marks.tests if test.fault]
    for (fault, cause, line), tests in groupby(failed, lambda t: (t.fault, t.cause, t.line)):
        with ui.element().classes("lost"):
            names = [f"{t.name} −{shown(t.lost)}" if t.lost else t.name for t in tests]
            ui.label(safe(", ".join(names))).classes("label")
            cause = tr("line {line}: {rule}", line=line, rule=cause) if line else cause
            ui.label(safe(tr("{fault}: {mistake}", fault=translated(fault), mistake=cause)))
