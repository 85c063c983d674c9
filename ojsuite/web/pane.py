"""What the panes that listen to a run have in common."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import ui

from ojsuite.core.messages import tr
from ojsuite.report.console import error_lines
from ojsuite.service.events import Error, Event, Note
from ojsuite.service.remote import QuotedCase
from ojsuite.web.frame import notice, safe


class Pane:
    waiting: ui.label  # It says what the wait is for.

    @contextmanager
    def listening(self, notes: ui.element) -> Iterator[None]:
        """What the block adds goes into `notes`."""
        with notes:
            try:
                yield
            except asyncio.CancelledError:
                notice(tr("Stopped."), "note")
                raise
            finally:
                self.status("")

    def status(self, words: str) -> None:
        self.waiting.text = safe(words)

    def hear(self, event: Event | QuotedCase) -> None:
        match event:
            case Note(message):
                notice(message, "note")
            case Error(error):
                notice("\n".join(error_lines(error)))
