"""A paper as it is sat: one problem at a time, a clock, and no help. Its marks come after."""

import math

from nicegui import ui

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.course.order import Question, title_of_paper
from ojsuite.course.papers import front_page, pose
from ojsuite.course.sitting import Sitting, find_sitting
from ojsuite.course.workspace import Workspace
from ojsuite.web.desk import Desk
from ojsuite.web.frame import button, errors_shown, screen, show_blocks
from ojsuite.web.marks_view import show_marks

TABS = {
    "statement": deferred("Statement"),
    "result": deferred("Result"),
    "rules": deferred("Rules"),
}
LAST_SECONDS = 15 * 60  # The clock is red for so long.


def add_routes(workspace: Workspace) -> None:
    @ui.page("/sitting/{name}")
    @ui.page("/sitting/{name}/{problem}")
    def sitting_screen(name: str, problem: str = "") -> None:
        try:
            sitting = find_sitting(workspace.sittings, name)
        except JudgeError as error:
            with screen():
                raise error
            return
        here, questions = (title_of_paper(sitting.paper), sitting.address), sitting.paper.problems
        if sitting.seconds_left():
            question = next((one for one in questions if one.name == problem), questions[0])
            with screen(here, is_exam=True) as place:
                SittingScreen(workspace, sitting, question, place)
        else:
            with screen(here), ui.element().classes("lesson"):
                sitting.hand_in()
                show_marks(workspace, sitting)


class SittingScreen(Desk):
    def __init__(
        self, workspace: Workspace, sitting: Sitting, question: Question, place: ui.element
    ) -> None:
        super().__init__(workspace, workspace.of_sitting(sitting, question), TABS)
        self.sitting = sitting
        with self.panels["statement"], errors_shown():
            show_blocks(pose(workspace.suite, sitting.paper, question))
        with self.panels["rules"], errors_shown():
            show_blocks(front_page(workspace.suite, sitting.paper))
            ui.label(tr("If you write in both languages, the file that you saved last counts."))
        self.open("statement")
        with place:
            for number, one in enumerate(sitting.paper.problems, 1):
                link = ui.link(f"{number}. {one.name}", f"{sitting.address}/{one.name}")
                link.classes("language").props["aria-current"] = str(one == question).lower()
            ui.space()
            self.clock = ui.label().classes("clock").props("role=timer")
            button(tr("Hand in"), self._ask)
        self.dialog = ui.dialog()
        self._set_clock()
        self.timer = ui.timer(1, self._tick)

    def _set_clock(self) -> None:
        left = math.ceil(self.sitting.seconds_left())
        self.clock.text = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}"
        if left < LAST_SECONDS:
            self.clock.classes("late")

    async def _tick(self) -> None:
        self._set_clock()
        if not self.sitting.seconds_left():
            await self._finish()

    async def _save(self) -> None:
        """Nothing is saved while a program runs, so that is stopped first."""
        await self.judging.stop_and_wait()
        await self.editor.save()

    async def _ask(self) -> None:
        await self._save()
        with self.dialog.clear(), ui.card(), errors_shown():
            files = ", ".join(self.sitting.collect_entries())
            said = deferred("You hand in {files}. After that, nothing can be changed.")
            ui.label(tr(said, files=files) if files else tr("You have written nothing yet."))
            with ui.element().classes("bar"):
                button(tr("Hand in now"), self._finish).classes("primary")
                button(tr("Go on writing"), self.dialog.close)
        self.dialog.open()

    async def _finish(self) -> None:
        self.timer.deactivate()
        await self._save()
        with errors_shown():
            self.sitting.hand_in()
            ui.navigate.to(self.sitting.address)
