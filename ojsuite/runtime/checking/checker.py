"""A program that decides a case: a testlib checker, an output validator or a hook of spec.py."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.compare import identical
from ojsuite.core.compare.tokens import NUMBER
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import NO_INPUT, Launch, Limits, Outcome, Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.runtime.checking.hooks import hook_program, language_variable
from ojsuite.runtime.checking.protocols import read_verdict
from ojsuite.runtime.programs.build import build_helper
from ojsuite.runtime.programs.cache import digest_of
from ojsuite.runtime.programs.source import Source, Toolchain

CHECKER_LIMITS = Limits(seconds=10, memory_mb=2048)
GARBLED_BYTES, REMEMBERED_BYTES = 1 << 20, 1 << 18
# The first number of each garbled copy, and the step to the next. The small ones are for a checker
# that uses a number as an index, and so would crash on the large ones.
GARBLINGS = ((987654321, 0), (-987654320, -2), (0, 0), (1, 1), (2, 0))


class Checker(NamedTuple):
    """A `Verifier`. If it is interactive, it decides by talking to the solution instead."""

    source: Source
    protocol: str  # "testlib", "validator", or the name of a hook in spec.py
    arguments: tuple[str, ...] = ()
    limits: Limits = CHECKER_LIMITS
    interactive: bool = False
    scoring: str = ""  # how the protocol's scores are read; see protocols.py
    rescore: Callable[[Finding, Case, str], Finding] | None = None  # given what it said
    then: "Checker | None" = None  # asked next, if this one accepts
    files: tuple[Path, ...] = ()  # what it finds in its working folder
    is_final: bool = False  # an interactor whose site never reads what it writes
    is_trusted: bool = False  # the user says that it follows its protocol, so it needs no trial
    may_fork: bool = False  # from a running Python, if it is a plain script
    trusts_answer: bool = False  # a copy of the answer is accepted without asking it

    @property
    def name(self) -> str:
        if self.interactive:
            return tr("the interactor {file}", file=short_path(self.source.path))
        return tr("the checker {file}", file=short_path(self.source.path))

    def chain(self) -> list["Checker"]:
        return [self, *(self.then.chain() if self.then else [])]

    def program(self, lane: Lane) -> Program:
        """It is built once for each pool."""
        program = lane.shared.once((self.source, self.protocol), lambda: self._build(lane))
        if not self.may_fork:
            return program
        from ojsuite.runtime.programs.forking import make_warm

        return lane.shared.once(program.command, lambda: make_warm(program))

    def _build(self, lane: Lane) -> Program:
        if self.interactive and not self.source.path.exists():
            message = tr(
                "there is no interactor {path}; write it, give --interactor, "
                "or play its part yourself with `run --play`",
                path=short_path(self.source.path),
            )
            raise JudgeError(message)
        if self.protocol in ("testlib", "validator"):
            return build_helper(
                lane, self.source, self.name, Toolchain(environment=language_variable())
            )
        return hook_program(self.source.path, self.protocol)

    def check(self, lane: Lane, case: Case, output: Path) -> Finding:
        if self.trusts_answer and identical(case.answer, output):
            return Finding(Verdict.AC)
        finding = self.ask(lane, case, output)
        if finding.verdict != Verdict.AC:
            return finding
        is_bare_zero = self.protocol == "testlib" and finding.share is finding.points is None
        if is_bare_zero and not self.is_trusted and not self._passes_trial(lane, case):
            message = tr(
                "the checker {file} does not reject an empty or a garbled output; it must take the "
                "arguments INPUT OUTPUT ANSWER, and exit with 1 if the output is wrong; "
                'if it does that, write checker_protocol = "testlib" in problem.toml',
                file=short_path(self.source.path),
            )
            return Finding(Verdict.JE, message)
        return self.then.check(lane, case, output) if self.then else finding

    def ask(self, lane: Lane, case: Case, output: Path) -> Finding:
        """A large case is slow to check, and a rerun of the solution often prints the same."""

        def run_checker() -> Finding:
            launch, feedback = self.call(lane, case, output)
            run = lane.run(launch._replace(stdout=lane.file("stdout")))  # a file, to be limited
            return self.verdict_of(case, run, feedback)

        if case.input.stat().st_size < REMEMBERED_BYTES:
            return run_checker()
        digests = tuple(map(digest_of, (case.input, case.answer, output)))
        return lane.shared.once((self, case.name, case.points, digests), run_checker)

    def call(self, lane: Lane, case: Case, output: Path) -> tuple[Launch, Path | None]:
        """Return how to start it, and the folder for its feedback.

        An interactor writes `output`.
        """
        launch = partial(
            self.program(lane).launch, self.limits, files=[(file, file.name) for file in self.files]
        )
        if self.protocol == "testlib":
            return launch([case.input, output, case.answer]), None
        feedback = lane.new_folder()
        arguments = [str(case.input), str(case.answer), f"{feedback}/", *self.arguments]
        return launch(arguments, NO_INPUT if self.interactive else output), feedback

    def verdict_of(self, case: Case, run: Outcome, feedback: Path | None) -> Finding:
        finding = read_verdict(self.name, self.scoring, case, run, feedback)
        if self.rescore and finding.verdict != Verdict.JE:
            finding = self.rescore(finding, case, decode(run.stderr))
        if finding.message or finding.verdict == Verdict.AC:
            return finding
        if self.interactive:
            return finding._replace(message=tr("rejected by the interactor"))
        return finding._replace(message=tr("rejected by the checker"))

    def _passes_trial(self, lane: Lane, case: Case) -> bool:
        """Exit code 0 means nothing if the checker was written for another judge. So try it."""

        def verdict_on(text: bytes) -> Verdict:
            (output := lane.file("impossible")).write_bytes(text)
            return self.ask(lane, case, output).verdict

        answer = read_bytes(case.answer, GARBLED_BYTES)
        is_blank = not answer.strip()
        if (key := ("trusted", self.source, is_blank)) in lane.shared.made:
            return True
        if not is_blank and verdict_on(b"") == Verdict.AC:
            return False
        copies = (_garble(b"0\n" if is_blank else answer, count(*how)) for how in GARBLINGS)
        if not any(verdict_on(copy) in (Verdict.WA, Verdict.PE) for copy in copies):
            return False
        lane.shared.made[key] = True
        return True


def is_interactor(verifier: object) -> bool:
    return isinstance(verifier, Checker) and verifier.interactive


def build_checkers(lane: Lane, verifiers: Iterable[object]) -> None:
    """Before any case runs, so that one which does not compile stops the run at once."""
    for first in {verifier for verifier in verifiers if isinstance(verifier, Checker)}:
        for checker in first.chain():
            checker.program(lane)


def _garble(answer: bytes, numbers: Iterator[int]) -> bytes:
    """It keeps the answer's shape, as a checker may crash on any other."""

    def garble(word: re.Match[bytes]) -> bytes:
        return b"%d" % next(numbers) if NUMBER.fullmatch(word[0]) else b"?!"

    return re.sub(rb"\S+", garble, answer)
