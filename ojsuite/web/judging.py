"""What the buttons do: each makes a request, and passes its events to the pane of the result."""

import asyncio
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from nicegui import binding, ui

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Advice
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.service.events import Done, Event
from ojsuite.service.presubmit import presubmit
from ojsuite.service.remote import QuotedCase, Service
from ojsuite.service.request import usual_request
from ojsuite.service.run import run, run_samples
from ojsuite.service.sitting import try_entry
from ojsuite.web import ahead, child, drafts
from ojsuite.web.editor import Editor
from ojsuite.web.failure_view import Stepping
from ojsuite.web.frame import errors_shown, notice
from ojsuite.web.pane import Pane
from ojsuite.web.result_pane import ResultPane
from ojsuite.web.steps_pane import StepsPane


class Wish(NamedTuple):
    service: Service
    advice: tuple[Advice, ...] = ()  # that the user has chosen to follow
    stepping: Stepping | None = None  # With this, one run is recorded, and the result stays.


class Judging:
    is_busy = binding.BindableProperty()

    def __init__(
        self,
        workspace: Workspace,
        exercise: Exercise,
        editor: Editor,
        pane: ResultPane,
        steps: StepsPane,
    ) -> None:
        self.workspace, self.exercise, self.editor, self.pane = workspace, exercise, editor, pane
        self.steps = steps
        self.task: asyncio.Task[None] | None = None
        self.is_busy = False
        pane.judge, pane.follow, pane.step_through = self.judge, self.follow, self.step_through
        ui.context.client.on_disconnect(self.stop)

    def stop(self) -> None:
        if self.task:
            self.task.cancel()

    async def stop_and_wait(self) -> None:
        self.stop()
        if self.task:
            await asyncio.wait([self.task])

    def run(self) -> None:
        self._start(Wish(run_samples))

    def judge(self) -> None:
        self._start(Wish(run))

    def copy_for_the_site(self) -> None:
        self._start(Wish(presubmit))

    def follow(self, advice: Advice) -> None:
        self._start(self.wish._replace(advice=(*self.wish.advice, advice)))

    def step_through(self, stepping: Stepping) -> None:
        self.pane.open("steps")
        self._start(Wish(run, self.wish.advice, stepping))

    def _pane_for(self, wish: Wish) -> Pane:
        return self.steps if wish.stepping else self.pane

    def _start(self, wish: Wish) -> None:
        earlier = self.task
        if not wish.stepping:
            self.wish = wish

        async def attempt() -> None:
            if earlier:
                earlier.cancel()
                await asyncio.wait([earlier])
            is_loosened = any(advice.option != "force" for advice in wish.advice)
            if wish.stepping:
                cleared = self.steps.cleared(wish.stepping.opens_at_wrong)
            else:
                cleared = self.pane.cleared(wish.service != run_samples, is_loosened)
            with cleared, errors_shown():
                await ahead.give_way()
                if child.turn.locked():
                    self._pane_for(wish).status(tr("waiting for another tab to finish"))
                async with child.turn:
                    await self._hand_in(wish)

        self.task, self.is_busy = asyncio.create_task(attempt()), True
        self.task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        if task is self.task:
            self.is_busy = False

    async def _hand_in(self, wish: Wish) -> None:
        if wish.stepping:
            uploaded = await self._hand_in_for_steps(wish.stepping)
        else:
            uploaded = await self.editor.hand_in(with_input=wish.service == run_samples)
        if not uploaded:
            return await self._ask(wish, None)
        given = self.workspace.scratch / Path(uploaded).name
        try:
            await self._ask(wish._replace(service=run), given)
        finally:
            given.unlink(missing_ok=True)

    async def _hand_in_for_steps(self, stepping: Stepping) -> str:
        """Return the name of the file that has the input, unless that is a case's."""
        is_own = not stepping.case and stepping.input is None
        name = await self.editor.hand_in(with_input=is_own)
        if is_own and not name:
            raise JudgeError(tr("open your own input again, and then step through it"))
        if stepping.input is not None:
            name = f"{secrets.token_hex(8)}.in"
            data = stepping.input.encode(errors="surrogateescape")
            (self.workspace.scratch / name).write_bytes(data)
        return name

    async def _ask(self, wish: Wish, given: Path | None) -> None:
        file = self.editor.file
        request = usual_request(self.workspace.here, self.exercise.folder, file)
        request = request._replace(
            input="-" if given else "", is_recorded=not wish.advice, quotes_passes=True
        )
        request = request._replace(attempts=self.exercise.attempts)
        for advice in wish.advice:
            request = request.following(advice)
        if wish.stepping:
            cases = () if given else (wish.stepping.case,)
            request = request._replace(is_traced=True, is_recorded=False, cases=cases)
        pane = self._pane_for(wish)
        source = drafts.read_source(file)
        may_withhold = wish.service == presubmit and not request.is_forced

        def hear(event: Event | QuotedCase) -> None:
            if drafts.read_source(file) != source:
                changed = tr(
                    "{file} was changed while it was judged, so judge it again",
                    file=short_path(file),
                )
                raise JudgeError(changed)
            pane.hear(event)
            if isinstance(event, Done) and event.exit and may_withhold:
                notice(tr("It is not ready for the site, so nothing was copied."))

        pane.status(tr("recording the run") if wish.stepping else tr("building"))
        service = try_entry if self.exercise.is_in_paper else wish.service
        with drafts.held(file):
            await child.ask(service, request, given or Path(os.devnull), hear)
