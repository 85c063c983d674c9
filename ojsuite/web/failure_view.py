"""One case: its input and that input's picture, and what the program made of it."""

import asyncio
import math
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from nicegui import background_tasks, ui

from ojsuite.core.messages import JudgeError, plural, tr
from ojsuite.core.process.pool import Pool
from ojsuite.core.text import shorten
from ojsuite.course.illustration import picture_of
from ojsuite.locate.reading import describe
from ojsuite.problem.spec import has_hook
from ojsuite.runtime.system.native import native
from ojsuite.web.desk import Exercise
from ojsuite.web.frame import notice, safe, verbatim
from ojsuite.web.markup import image_source
from ojsuite.web.output_view import Side, show_outputs, show_whole_outputs

MOST_LINES, MOST_COLUMNS = 200, 1600
painter = ThreadPoolExecutor(1)  # Graphviz can do only one thing at a time
Event = dict[str, Any]


def show_case(exercise: Exercise, case: Event) -> None:
    memory = "≤" * ("memory_is_upper_bound" in case) + str(math.ceil(case["memory_kb"] / 1024))
    figures = f"{case['verdict']}, {case['cpu_ms']} ms, {memory} MB"
    ui.label(safe(tr("case {name}: ", name=case["name"]) + figures)).classes("heading")
    if case["message"]:
        ui.label(safe(case["message"]))
    if "input" in case:
        _input(exercise, case["input"], case["input_bytes"])
    if "line" in case:
        want, got = (Side(case[side], **case[f"{side}_start"]) for side in ("expected", "actual"))
        show_outputs(want, got, (case["line"], case["column"]))
    elif "expected" in case:
        show_whole_outputs(case["expected"], case.get("actual", ""), is_compared=False)
    elif "output" in case or "actual" in case:
        _labelled(tr("output"), case.get("output") or case.get("actual", ""))
    if said := case.get("conversation"):
        _labelled(
            tr("conversation"), "\n".join(f"{tr(one['from'])}: {one['text']}" for one in said)
        )
    for label, text in ((tr("stderr"), case.get("stderr")), (tr("checker"), case.get("detail"))):
        if text and (label == tr("stderr") or case["verdict"] != "RE"):
            _labelled(label, text)
    if "hint" in case:
        notice(case["hint"], "note")


def show_small_input(exercise: Exercise, found: Event, is_compared: bool) -> None:
    ui.label(tr("A small input that fails too")).classes("heading")
    _input(exercise, found["input"], len(found["input"].encode(errors="surrogateescape")))
    show_whole_outputs(found["expected"], found["actual"], is_compared)


def _labelled(label: str, text: str) -> None:
    lines = text.splitlines()
    lines = [shorten(line, MOST_COLUMNS) for line in lines[:MOST_LINES]] + ["⋯"] * (
        len(lines) > MOST_LINES
    )
    ui.label(label).classes("label")
    verbatim("\n".join(lines) or tr("(empty)"))


def _input(exercise: Exercise, text: str, size: int) -> None:
    is_whole = len(text.encode(errors="surrogateescape")) == size
    with ui.element().classes("sides"):
        with ui.element():
            cut = tr("input: the start of {size}", size=plural(size, "byte"))
            _labelled(tr("input") if is_whole else cut, text)
        place = ui.element().classes("picture")

    async def draw() -> None:
        work = painter.submit(copy_context().run, _picture, exercise, text)
        if (picture := await asyncio.wrap_future(work)) and not place.is_deleted:
            with place:
                image = ui.element("img")
                image.props.update(src=image_source(picture.encode()), alt=tr("the input, drawn"))

    if is_whole:
        background_tasks.create(draw())


def _picture(exercise: Exercise, text: str) -> str | None:
    try:
        if not has_hook(problem := describe(exercise.folder), "picture"):
            return None
        with Pool(1, exercise.folder, native.start_runner) as pool:
            (given := pool.lane.file("drawn.in")).write_text(text, "utf-8", "replace", "")
            return picture_of(pool.lane, problem, given)
    except (JudgeError, OSError):  # the input is shown all the same; `generate` tells the author
        return None
