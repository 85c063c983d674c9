"""What the buttons do: each starts a command, and passes on what it says."""

import asyncio
import json
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path

from nicegui import ui

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.text import both_ends, decode
from ojsuite.locate.reading import read_problem
from ojsuite.web import attempts, child, drafts
from ojsuite.web.desk import Desk, Exercise
from ojsuite.web.editor import Editor
from ojsuite.web.frame import errors_shown, notice, verbatim
from ojsuite.web.result_pane import ResultPane

REPORT_END = 4000


class Judging:
    def __init__(self, desk: Desk, exercise: Exercise, editor: Editor, pane: ResultPane) -> None:
        self.desk, self.exercise, self.editor, self.pane = desk, exercise, editor, pane
        self.task: asyncio.Task[None] | None = None
        ui.context.client.on_disconnect(self.stop)

    @property
    def is_busy(self) -> bool:
        return self.task is not None and not self.task.done()

    def stop(self) -> None:
        if self.task:
            self.task.cancel()

    def run(self) -> None:
        self._start(self._run, with_input=True)

    def judge(self) -> None:
        self._start(lambda copy, _: self._events(copy, is_whole=True))

    def copy_for_the_site(self) -> None:
        self._start(lambda copy, _: self._presubmit(copy))

    def _start(
        self, work: Callable[[Path, str], Awaitable[None]], with_input: bool = False
    ) -> None:
        earlier = self.task

        async def attempt() -> None:
            if earlier:
                earlier.cancel()
                await asyncio.wait([earlier])
            with self.pane.cleared(), errors_shown():
                given, file = await self.editor.saved(with_input), self.editor.file
                source = drafts.source_of(file)
                if child.turn.locked():
                    self.pane.status(tr("waiting for another tab to finish"))
                async with child.turn:
                    with child.frozen(file, source) as copy:
                        await work(copy, given)

        self.task = asyncio.create_task(attempt())

    async def _run(self, copy: Path, given: str) -> None:
        if given:
            file = self.desk.scratch / Path(given).name
            try:
                await self._events(copy, "--input", str(file))
            finally:
                file.unlink(missing_ok=True)
            return
        with tempfile.TemporaryDirectory() as scratch:
            cases = read_problem(self.exercise.folder, Path(scratch), keeps_unanswered=True).cases
        samples = [case for case in cases if case.is_sample] or cases[:1]
        await self._events(copy, *(f"--case={case.name}" for case in samples))

    async def _events(self, copy: Path, *flags: str, is_whole: bool = False) -> None:
        words = "run", str(self.exercise.folder), str(copy), "--events", *flags
        names = {copy.name: self.editor.file.name}
        names |= {flags[1]: tr("your input")} if flags[:1] == ("--input",) else {}
        self.pane.status(tr("building"))
        async with child.command(self.desk.here, *words) as process:
            assert process.stdout and process.stderr
            event = {"event": ""}
            async for line in process.stdout:
                text = line.decode()
                for name, shown in names.items():
                    text = text.replace(json.dumps(name)[1:-1], json.dumps(shown)[1:-1])
                event = json.loads(text)
                if event["event"] == "judged" and is_whole:
                    self._record(copy, event)
                self.pane.hear(event, is_whole)
            if event["event"] != "done":
                said = both_ends(decode(await process.stderr.read()), REPORT_END)
                raise JudgeError(tr("the judge stopped before it had finished"), said)

    def _record(self, copy: Path, result: dict[str, object]) -> None:
        cases = result["cases"]
        assert isinstance(cases, list)
        passed = sum(case["verdict"] == "AC" for case in cases)
        slowest = max((case["cpu_ms"] for case in cases), default=0)
        outcome = f"{result['verdict']}_{passed}-of-{len(cases)}_{slowest}ms"
        with errors_shown():
            attempts.record(self.exercise.attempts, copy.suffix, copy.read_bytes(), outcome)

    async def _presubmit(self, copy: Path) -> None:
        self.pane.status(tr("trying it as a site might"))
        async with child.command(
            self.desk.here, "presubmit", self.exercise.folder, copy
        ) as process:
            source, report = await process.communicate()
        if process.returncode:
            notice(tr("It is not ready for the site, so nothing was copied."))
        else:
            text = source.decode(errors="replace")
            ui.clipboard.write(text)
            notice(tr("It is ready for the site, and has been copied."), "good")
        verbatim(both_ends(decode(report), REPORT_END).replace(copy.name, self.editor.file.name))
        if not process.returncode:
            verbatim(text)
