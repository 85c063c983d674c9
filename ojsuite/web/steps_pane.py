"""A recorded run, one step at a time, with the keys and the slider that move through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui

from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.report.steps import Words
from ojsuite.service.events import Event, Judged, Traced
from ojsuite.service.remote import QuotedCase
from ojsuite.trace.moments import Moments
from ojsuite.web.frame import button, notice
from ojsuite.web.pane import Pane
from ojsuite.web.step_markup import draw_step

ON_CLICK = """event => {
    const value = event.target.closest("[data-step]");
    if (value) emit(Number(value.dataset.step));
}"""


class StepsPane(Pane):
    def __init__(self, light_line: Callable[[int], None]) -> None:
        self.light_line = light_line
        with ui.element().classes("stack steps") as self.root:
            said = tr("Run your program, and then choose a case to step through.")
            ui.label(said).classes("label")

    @contextmanager
    def cleared(self, opens_at_wrong: bool = False) -> Iterator[None]:
        self.opens_at_wrong = opens_at_wrong
        with self.listening(self.root.clear()):
            self.waiting = ui.label().classes("label waiting")
            yield

    def hear(self, event: Event | QuotedCase) -> None:
        match event:
            case Judged(result) if result.verdict == Verdict.CE:
                notice(tr("It does not compile now. Run it to see why."))
            case Traced(recording):
                self.status("")
                self.moments, self.words = Moments(recording), Words(recording)
                self._add_controls()
                self.view = ui.html(sanitize=False).on(
                    "click", lambda click: self.go(click.args), js_handler=ON_CLICK
                )
                self.go((self.opens_at_wrong and recording.wrong_step) or 0)
            case _:
                super().hear(event)

    def _add_controls(self) -> None:
        moments, recording = self.moments, self.moments.recording
        last = len(recording.steps) - 1
        moves: list[tuple[str, str, Callable[[], int]]] = [
            (tr("← Back"), "ArrowLeft", lambda: self.number - 1),
            (tr("Next →"), "ArrowRight", lambda: self.number + 1),
            (tr("↑ Back over a call"), "ArrowUp", lambda: moments.go_over(self.number, -1)),
            (tr("Over a call ↓"), "ArrowDown", lambda: moments.go_over(self.number, 1)),
            (tr("This line again (N)"), "n", lambda: moments.find_next_visit(self.number)),
        ]
        if (wrong := recording.wrong_step) is not None:
            moves.append((tr("First wrong character (W)"), "w", lambda: wrong))
        with ui.element().classes("controls"):
            with ui.element().classes("bar"):
                for words, key, find in moves:
                    button(words, lambda find=find: self.go(find())).props["data-move"] = key
            with ui.element().classes("bar"):
                self.slider = ui.slider(min=0, max=last, value=0).props("dense")
                self.slider.props["aria-label"] = tr("Steps")
                self.slider.on_value_change(lambda change: self._show(int(change.value or 0)))
                self.count = ui.label().classes("label count")

    def go(self, number: int) -> None:
        number = min(max(number, 0), len(self.moments.recording.steps) - 1)
        if number == self.slider.value:
            self._show(number)
        self.slider.value = number

    def _show(self, number: int) -> None:
        steps, self.number = self.moments.recording.steps, number
        self.count.text = tr("step {number:,} of {count:,}", number=number + 1, count=len(steps))
        self.view.content = draw_step(self.moments, self.words, number)
        self.light_line(steps[number].line)
        ui.run_javascript(f"page.scrollToChanges({self.view.id})")
