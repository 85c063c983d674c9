"""What `verify` prints."""

import os
import time
from collections import Counter

from ojsuite.core.messages import plural, short_path, tr
from ojsuite.course.pages import limits_of
from ojsuite.importers.layout import suite_of
from ojsuite.report import as_json
from ojsuite.report.console import Console
from ojsuite.report.github import report_faults_to_github
from ojsuite.report.layout import Span, cells, pad
from ojsuite.report.terminal import Notes
from ojsuite.report.verdicts import points_of
from ojsuite.service.events import Done, Event, Faulted, Verifying
from ojsuite.tools.model import Fault, Trial

FAULTS_SHOWN = 12


class VerifyReport(Notes):
    def __init__(self, console: Console, is_json: bool) -> None:
        super().__init__(console)
        self.is_json, self.problems = is_json, 0
        self.trials: list[Trial] = []
        self.faults: list[Fault] = []
        self.current, self.failed, self.began = "", list[str](), time.monotonic()

    def __call__(self, event: Event) -> None:
        match event:
            case Verifying((name, folder), problem, submissions):
                self.problems += 1
                self.current = name if suite_of(folder) else short_path(folder)
                if problem:
                    cases, limits = plural(len(problem.cases), "case"), limits_of(problem.limits)
                    self.console.print(Span(name, "bold"), f"  {cases}, {limits}")
                names = [(one.source.path.name, one.label) for one in submissions]
                self.widths = [max(map(cells, row)) + 2 for row in zip(*names, strict=True)]
            case Trial():
                self.trials.append(event)
                self._row(event)
            case Faulted(faults):
                self.faults += faults
                if faults:  # A suite's own faults come after its problems.
                    self.failed.append(self.current or short_path(faults[0].file))
                self.current = ""
                for file, words in faults[:FAULTS_SHOWN]:
                    self.console.print(Span("  FAIL ", "red"), f"{short_path(file)} {words}")
                if len(faults) > FAULTS_SHOWN:
                    self.console.print(f"  and {len(faults) - FAULTS_SHOWN} more")
                self.console.print()
            case Done():
                self._sum_up()
        super().__call__(event)

    def _row(self, trial: Trial) -> None:
        result, names = trial.result, (trial.result.solution.name, trial.submission.label)
        if trial.skipped:
            self.console.print(Span("  skip ", "yellow"), f"{names[0]} is skipped: {trial.skipped}")
            return
        counts = sorted(Counter(case.verdict for case in result.cases).items())
        got = [f"{count} {verdict}" for verdict, count in counts] or [result.verdict]
        got += [f"{points_of(result.score)} pts"] if result.score else []
        got += [plural(trial.rounds, "random input")] if trial.rounds else []
        status = Span("  FAIL ", "red") if trial.breach else Span("  ok   ", "green")
        figures = f"{result.slowest_ms:4} ms  {', '.join(got)}"
        self.console.print(status, *map(pad, names, self.widths), figures)

    def _sum_up(self) -> None:
        skipped = len([trial for trial in self.trials if trial.skipped])
        counts = [plural(len(self.faults), "fault")] if self.faults else []
        counts.append(plural(self.problems, "problem"))
        counts.append(tr("{count} tried", count=plural(len(self.trials) - skipped, "solution")))
        counts += [tr("{count} skipped", count=plural(skipped, "solution"))] if skipped else []
        verdict = Span(tr("not verified"), "red") if self.faults else Span(tr("verified"), "green")
        counts.append(f"{time.monotonic() - self.began:.1f} s")
        summary = ": " + ", ".join(counts)
        if self.problems > 1 and self.failed:
            summary = tr("{counts}; failed: {names}", counts=summary, names=", ".join(self.failed))
        self.console.print(verdict, summary)
        if self.is_json:
            print(as_json.of_verification(self.trials, self.faults))
        if os.environ.get("GITHUB_ACTIONS") == "true":
            report_faults_to_github(self.faults, verdict.text + summary, self.console.stream)
