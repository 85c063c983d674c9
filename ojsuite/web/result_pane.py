"""The events of a run, as they come: the cases, the verdict, the causes and the next step."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nicegui import ui

from ojsuite.core.messages import deferred, tr
from ojsuite.course.progress import SOLVED, standings, upcoming
from ojsuite.importers.layout import suite_of
from ojsuite.runtime.scores import shown
from ojsuite.web.course_screen import title_of
from ojsuite.web.desk import Desk, Exercise
from ojsuite.web.editor import Editor
from ojsuite.web.failure_view import Event, show_case, show_small_input
from ojsuite.web.frame import button, notice, safe, verbatim

HELP = {
    "hint": deferred("Hint"),
    "lesson": deferred("Lesson"),
    "mistakes": deferred("Usual mistakes"),
    "editorial": deferred("Editorial"),
    "solution": deferred("Solution"),
}
MEANINGS = {
    "AC": deferred("Accepted"),
    "WA": deferred("Wrong answer"),
    "PE": deferred("Wrong spacing"),
    "TLE": deferred("Too slow"),
    "MLE": deferred("Too much memory"),
    "OLE": deferred("Too much output"),
    "RE": deferred("It crashed"),
    "CE": deferred("It does not compile"),
    "JE": deferred("It cannot be judged"),
}
MOST_CHIPS = 500


class ResultPane:
    def __init__(
        self, desk: Desk, exercise: Exercise, editor: Editor, open_part: Callable[[str], None]
    ) -> None:
        self.desk, self.exercise, self.editor, self.open = desk, exercise, editor, open_part
        with ui.element().classes("result") as self.root:
            ui.label(tr("Run tries the samples, and Judge tries every case.")).classes("label")

    @contextmanager
    def cleared(self) -> Iterator[None]:
        """What the block adds stands under the headline."""
        self.open("result")
        self.cases, self.chips = dict[str, Event](), defaultdict[str, list[ui.button]](list)
        with self.root.clear():
            self.headline = ui.label().classes("headline").props("role=status")
            self.waiting = ui.label().classes("label waiting")
            notes, self.groups, self.causes, self.small, self.case = (
                ui.element().classes("stack") for _ in range(5)
            )
        try:
            with notes:
                yield
        except asyncio.CancelledError:
            with notes:
                notice(tr("Stopped."), "note")
            raise
        finally:
            self.status("")

    def status(self, words: str) -> None:
        self.waiting.text = words

    def hear(self, event: Event, is_whole: bool) -> None:
        match event["event"]:
            case "note" if event["message"] == tr(SOLVED, slug=self.exercise.name):
                pass  # the page has a link for that
            case "note" | "error":
                notice(event["message"], event["event"])
            case "started":
                self._started(event)
            case "case":
                self._case(event)
            case "judged":
                self._judged(event, is_whole)
            case "cause":
                self._cause(event)
            case "counterexample":
                with self.small:
                    show_small_input(self.exercise, event, is_compared="line" in self.leading)
            case "next_step":
                self._next_step(event)

    def _started(self, event: Event) -> None:
        names = event["cases"][:MOST_CHIPS]
        grouped = {name for subtask in event.get("subtasks", []) for name in subtask["cases"]}
        loose: Event = {"name": "", "cases": [name for name in names if name not in grouped]}
        self.scores: dict[str, ui.label] = {}
        for subtask in [loose, *event.get("subtasks", [])]:
            if not (own := [name for name in names if name in subtask["cases"]]):
                continue
            with self.groups, ui.element().classes("subtask"):
                self.scores[subtask["name"]] = ui.label(safe(subtask["name"])).classes("label")
                with ui.element().classes("chips"):
                    for name in own:
                        chip = button("·", lambda name=name: self._show(name)).classes("chip")
                        chip.props.update({"title": safe(name), "aria-label": safe(name)})
                        self.chips[name].append(chip)

    def _case(self, event: Event) -> None:
        self.status("")
        self.cases[event["name"]] = event
        for chip in self.chips[event["name"]]:
            chip.classes(event["verdict"]).set_text(event["verdict"])
            chip.props["aria-label"] = safe(f"{event['name']}: {event['verdict']}")

    def _show(self, name: str) -> None:
        if name in self.cases:
            for other, chips in self.chips.items():
                for chip in chips:
                    chip.classes(**{"add" if other == name else "remove": "shown"})
            with self.case.clear():
                show_case(self.exercise, self.cases[name])

    def _judged(self, event: Event, is_whole: bool) -> None:
        self.leading = self.cases.get(event.get("leading_case", ""), {})
        verdict = event["verdict"]
        self.headline.classes(verdict).set_text(_headline(event, verdict, is_whole))
        for subtask in event.get("subtasks", []):
            if label := self.scores.get(subtask["name"]):
                label.text += f"  {_points(subtask)}"
        said = "\n".join(filter(None, [event.get("message"), event.get("warnings")]))
        if said and verdict not in ("AC", "JE"):
            with self.causes:
                verbatim(said)
        if verdict == "CE":
            own = re.escape(self.editor.file.name)
            if found := re.search(
                rf'{own}(?::|", line )(\d+)(?::\d+: (?:fatal )?error: (.*))?', said
            ):
                self.editor.mark(int(found[1]), found[2] or said.splitlines()[-1])
        hinted = (name for name, case in self.cases.items() if "hint" in case or "output" in case)
        self._show(self.leading.get("name") or next(hinted, ""))
        if verdict != "AC":
            self.status(tr("looking for the cause"))
        elif is_whole and suite_of(self.exercise.folder):
            self._offer_the_next_problem()

    def _offer_the_next_problem(self) -> None:
        if coming := upcoming(standings(self.desk.here, lambda note: None)):
            exercise = self.desk.of_suite(coming.problem.folder)
            words = tr("Next problem: {title}", title=title_of(exercise))
            with self.causes:
                ui.link(words, exercise.address).classes("action primary")

    def _cause(self, event: Event) -> None:
        message = event["message"]
        if "line" in event and Path(event["file"]).name == self.editor.file.name:
            self.editor.mark(event["line"], message)
            message = tr("line {line}: {rule}", line=event["line"], rule=message)
        elif "line" in event:
            message = f"{event['file']}:{event['line']}: {message}"
        with self.causes:
            notice(message, "cause")

    def _next_step(self, event: Event) -> None:
        kind, message = event["kind"], event["message"]
        if kind == "stress":  # judging every case looks for a smaller input too
            message = tr("judge every case, which also looks for a smaller input that fails")
        with self.causes, ui.element().classes("notice next"):
            ui.label(safe(tr("next: ") + message))
            if kind in HELP or kind == "statement":
                button(tr(HELP.get(kind, "Statement")), lambda: self.open(kind))


def _headline(result: Event, verdict: str, is_whole: bool) -> str:
    cases = result["cases"]
    passed = sum(case["verdict"] == "AC" for case in cases)
    meaning = tr(MEANINGS[verdict]) if is_whole or verdict != "AC" else tr("No fault so far")
    parts = [meaning if verdict == "AC" and not is_whole else f"{verdict}  {meaning}"]
    if cases:
        slowest = max(case["cpu_ms"] for case in cases)
        parts += [
            tr("{passed} of {total} passed", passed=passed, total=len(cases)),
            f"{slowest} ms",
        ]
    if "score" in result:
        parts.append(tr("score {points}", points=_points(result)))
    return "  ·  ".join(parts)


def _points(scored: Event) -> str:
    most = "" if scored["max_score"] is None else f"/{shown(scored['max_score'])}"
    return shown(scored["score"]) + most
