"""What `listen` prints."""

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.report.layout import VERBATIM, Span
from ojsuite.report.terminal import Clues
from ojsuite.service.events import Event, Received


class ListenReport(Clues):
    def __call__(self, event: Event) -> None:
        if isinstance(event, Received):
            where = (
                deferred(": saved in {folder}")
                if event.is_new
                else deferred(": already in {folder}")
            )
            self.console.print(
                Span(event.name, "bold"), tr(where, folder=short_path(event.solution.parent))
            )
            for warning in event.warnings:
                self.console.print(Span("  " + tr("warning: "), "yellow"), warning)
            command = self.shell.line("run", event.solution, play=event.is_interactive)
            self.console.print("  ", Span(command, VERBATIM))
        super().__call__(event)
