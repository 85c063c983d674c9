"""What `stress` prints."""

from ojsuite.core.messages import deferred, plural, short_path, tr
from ojsuite.core.model import Verdict
from ojsuite.report import failure
from ojsuite.report.console import verdict_span
from ojsuite.report.layout import VERBATIM, Span
from ojsuite.report.quoting import labelled
from ojsuite.report.terminal import Clues
from ojsuite.report.verdicts import report
from ojsuite.service.events import Event, Judged, Rounds, StressFailed, StressPassed

BAR = 30
CHANCE = deferred(
    "a second run on this input passed, so the solution or the reference depends on the clock, "
    "on random numbers or on a variable that was never set"
)


class StressReport(Clues):
    def __call__(self, event: Event) -> None:
        console = self.console
        match event:
            case Rounds(done, total, seconds) if console.live:
                bar = ("━" * (1 + BAR * min(done, total) // total)).ljust(BAR + 1)
                pace = tr("{pace:.0f} rounds/s", pace=done / (seconds or 1))
                console.progress(f"{bar} {done}/{total} {pace}", may_skip=True)
            case Judged(result):
                report(console, result, "stress")
            case StressPassed():
                self._show_pass(event)
            case StressFailed(heading, found, saved, repeats):
                console.print(verdict_span(found.verdict), heading)
                console.print_lines(failure.explain(found, console.width))
                self._remark(tr("note: "), "" if repeats else tr(CHANCE))
                files = tr("{path}.in and {name}.out", path=short_path(saved), name=saved.name)
                console.print(Span("  " + tr("saved: "), "dim"), files)
        super().__call__(event)

    def _show_pass(self, event: StressPassed) -> None:
        seeds, rounds = event.seeds, event.rounds
        heading = tr("no difference on seeds {first} to {last}", first=seeds[0], last=seeds[-1])
        counts = tr(
            "{inputs} in {rounds}, {pace:.0f} rounds/s",
            inputs=plural(event.inputs, "different input"),
            rounds=plural(rounds.done, "round"),
            pace=rounds.done / rounds.seconds,
        )
        self.console.print_lines([[verdict_span(Verdict.AC), heading], ["  ", counts]])
        for warning in event.warnings:
            self._remark(tr("warning: "), warning)
        untried = tr(
            "the largest input had {size}; larger ones may still be too slow, or overflow",
            size=plural(event.largest_bytes, "byte"),
        )
        self._remark(tr("note: "), untried)
        if event.large_tests:
            command = Span(self.shell.run(event.large_tests), VERBATIM)
            self.console.print(Span("  " + tr("the large tests: "), "dim"), command)

    def _remark(self, label: str, text: str) -> None:
        self.console.print_lines(labelled(label, text, self.console.width))
