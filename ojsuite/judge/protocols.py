"""Ask a program whether an output is right: a testlib checker, a Kattis validator or spec.py."""

import math
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from ojsuite.judge.compare.tokens import NUMBER
from ojsuite.model import Case, Checker, Finding, JudgeError, Source, Verdict
from ojsuite.process.lane import Lane
from ojsuite.process.launch import NO_INPUT, Launch, Outcome
from ojsuite.programs.build import build_helper
from ojsuite.programs.hooks import hook_program
from ojsuite.programs.program import Program, Toolchain
from ojsuite.saved import read_bytes
from ojsuite.text import decode, deferred, printable, short_path, shorten, tr

TESTLIB = {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.PE, 4: Verdict.WA, 8: Verdict.WA}
KATTIS = {42: Verdict.AC, 43: Verdict.WA}  # the hooks of spec.py are called this way too
POINTS_CODE = 7
# Python and Java exit with 1 when they crash, which testlib's protocol reads as a wrong answer.
CRASH = r'Traceback \(most recent call last\):\n[ |]+File "|Exception in thread "main" \S+'
MESSAGE_BYTES = 1 << 16
GARBLED_BYTES = 1 << 20
ABSURD_NUMBERS = (b"987654321", b"-987654320")


class Broken(Exception):
    """The checker gave no verdict, or a score that cannot be."""


class Checkers:
    """The built checkers of a problem."""

    def __init__(self, lane: Lane, checkers: Iterable[Checker]) -> None:
        different = {(c.source, c.protocol): c for first in checkers for c in first.chain()}
        self.programs = {key: _built(lane, checker) for key, checker in different.items()}
        self.trusted: set[tuple[Source, bool]] = set()  # with whether the answer was blank

    def check(self, lane: Lane, checker: Checker, case: Case, output: Path) -> Finding:
        finding = self.ask(lane, checker, case, output)
        if finding.verdict != Verdict.AC:
            return finding
        is_bare_zero = checker.protocol == "testlib" and finding.share is finding.points is None
        if is_bare_zero and self._accepts_anything(lane, checker, case):
            message = tr(
                "the checker {file} accepts an output that cannot be right; it must take the "
                "arguments INPUT OUTPUT ANSWER, and exit with 1 if the output is wrong",
                file=short_path(checker.source.path),
            )
            return Finding(Verdict.JE, message)
        return self.check(lane, checker.then, case, output) if checker.then else finding

    def ask(self, lane: Lane, checker: Checker, case: Case, output: Path) -> Finding:
        launch, feedback = self.call(lane, checker, case, output)
        run = lane.run(launch._replace(stdout=lane.file("stdout")))  # a file, to be limited
        return read_verdict(checker, case, run, feedback)

    def _accepts_anything(self, lane: Lane, checker: Checker, case: Case) -> bool:
        """Exit code 0 means nothing if the checker was written for another judge. So try it."""

        def accepts(text: bytes) -> bool:
            (output := lane.file("impossible")).write_bytes(text)
            return self.ask(lane, checker, case, output).verdict == Verdict.AC

        answer = read_bytes(case.answer, GARBLED_BYTES)
        is_blank = not answer.strip()
        if (checker.source, is_blank) in self.trusted:
            return False
        garbled = (_garbled(b"0\n" if is_blank else answer, number) for number in ABSURD_NUMBERS)
        if (not is_blank and accepts(b"")) or all(map(accepts, garbled)):
            return True
        self.trusted.add((checker.source, is_blank))
        return False

    def call(
        self, lane: Lane, checker: Checker, case: Case, output: Path
    ) -> tuple[Launch, Path | None]:
        """How to start it, and the folder for its feedback. An interactor writes `output`."""
        program = self.programs[checker.source, checker.protocol]
        program = program._replace(files=(*program.files, *((f, f.name) for f in checker.files)))
        if checker.protocol == "testlib":
            return program.launch(checker.limits, [case.input, output, case.answer]), None
        feedback = lane.new_folder()
        stdin = NO_INPUT if checker.interactive else output
        arguments = [str(case.input), str(case.answer), f"{feedback}/", *checker.arguments]
        return program.launch(checker.limits, arguments, stdin), feedback


def _garbled(answer: bytes, number: bytes) -> bytes:
    """It keeps the answer's shape, as a checker may reject any other just by crashing."""
    return re.sub(rb"\S+", lambda word: number if NUMBER.fullmatch(word[0]) else b"?!", answer)


def _built(lane: Lane, checker: Checker) -> Program:
    if checker.interactive and not checker.source.path.exists():
        path = short_path(checker.source.path)
        raise JudgeError(
            tr(
                "there is no interactor {path}; write it, give --interactor, "
                "or play its part yourself with `run --play`",
                path=path,
            )
        )
    if checker.protocol in ("testlib", "kattis"):
        return build_helper(lane, checker.source, _name(checker), Toolchain())
    return hook_program(checker.source.path, checker.protocol)


def _name(checker: Checker) -> str:
    name = (
        deferred("the interactor {file}") if checker.interactive else deferred("the checker {file}")
    )
    return tr(name, file=short_path(checker.source.path))


def read_verdict(checker: Checker, case: Case, run: Outcome, feedback: Path | None) -> Finding:
    said, for_team = decode(run.stderr), ""
    if feedback:
        message, for_team = (_text(feedback / f"{who}message.txt") for who in ("judge", "team"))
        errors = _text(feedback / "judgeerror.txt") + said
        said = (message or for_team or errors) if run.code in KATTIS else message + errors
    lines = said.strip().splitlines()
    try:
        if run.limit_passed or run.hindrance:
            raise Broken(run.failure)
        if feedback:
            finding = _kattis(checker, case, run, feedback)
        else:
            finding = _testlib(checker, case, run)
        rejected = (
            tr("rejected by the interactor")
            if checker.interactive
            else tr("rejected by the checker")
        )
        unsaid = "" if finding.verdict == Verdict.AC else rejected
        message = lines[0] if lines else unsaid
    except Broken as reason:
        finding = Finding(Verdict.JE)
        message = ": ".join([tr("{name} failed", name=_name(checker)), str(reason), *lines[-1:]])
    if feedback:
        shutil.rmtree(feedback, ignore_errors=True)
    hint = shorten(" ".join(for_team.split()), 400) if for_team != said else ""
    detail = said if len(lines) > 1 or len(message) > 400 else ""
    return finding._replace(message=printable(shorten(message, 400)), detail=detail, hint=hint)


def _testlib(checker: Checker, case: Case, run: Outcome) -> Finding:
    """`scoring` says what `quitp` gives: "points", "percent", or a share for "" and "hydro"."""
    said = decode(run.stderr)
    # `_pc(n)` exits with n, which may be 0 or any other verdict's code.
    if (partial := re.search(r"(?m)^partially correct \((\d{1,9})\)", said)) and not run.crash:
        return Finding(Verdict.WA, share=min(int(partial[1]) / 100, 1))
    if run.code == POINTS_CODE and (given := re.search(r"(?m)^points (\S+)", said)):
        value = _number(given[1])
        if checker.scoring == "points" and case.points is not None:
            is_full = value > 0 and value >= case.points
            return Finding(Verdict.AC if is_full else Verdict.WA, points=value)
        if not 0 <= value <= 100:
            raise Broken(f"{value:g} is neither a fraction nor a percentage")
        share = value / 100 if value > 1 or checker.scoring == "percent" else value
        finding = Finding(Verdict.AC if share == 1 else Verdict.WA, share=share)
    elif run.code in TESTLIB and not (run.code == 1 and re.search(CRASH, said)):
        finding = Finding(TESTLIB[run.code])
    else:
        raise Broken(run.ending)
    if checker.scoring == "hydro" and (outright := re.search(r"\bscore\((\d{1,9})\)", said)):
        return finding._replace(points=int(outright[1]))
    if checker.scoring == "hydro" and finding.share and case.points:
        return finding._replace(points=math.floor(round(finding.share * case.points, 9)))
    return finding


def _kattis(checker: Checker, case: Case, run: Outcome, feedback: Path) -> Finding:
    """`scoring` says if a score is "required", "optional" or "forbidden"; "" ignores it."""
    if run.code not in KATTIS:
        raise Broken(run.ending)
    finding = Finding(KATTIS[run.code])
    points, share = (_text(feedback / name) for name in ("score.txt", "score_multiplier.txt"))
    if checker.scoring == "required" and finding.verdict == Verdict.AC:
        if not points:
            raise Broken("it wrote no score.txt")
        return finding._replace(points=_number(points))
    if checker.scoring in ("", "required") or not (points or share):
        return finding
    if checker.scoring == "forbidden" or finding.verdict != Verdict.AC or (points and share):
        raise Broken("it wrote a score where the format allows none, or two")
    value, most = (_number(points), case.points or 0) if points else (_number(share), 1)
    if not 0 <= value <= most + 1e-9:
        raise Broken(f"its score of {value:g} is not from 0 to {most:g}")
    return finding._replace(points=value) if points else finding._replace(share=value)


def _number(text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise Broken(f"its score '{shorten(text.strip(), 20)}' is not a number")


def _text(path: Path) -> str:
    return decode(read_bytes(path, MESSAGE_BYTES)) if path.is_file() else ""
