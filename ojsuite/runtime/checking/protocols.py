"""Read a checker's verdict: from testlib's exit codes, or from a validator's and its feedback."""

import math
import re
import shutil
from pathlib import Path

from ojsuite.core.messages import tr
from ojsuite.core.model import Case, Finding, Verdict
from ojsuite.core.process.launch import Outcome
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode, printable, shorten

TESTLIB = {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.PE, 4: Verdict.WA, 8: Verdict.WA}
VALIDATOR = {42: Verdict.AC, 43: Verdict.WA}  # the hooks of spec.py are called this way too
POINTS_CODE = 7
# Python, Java and Node exit with 1 when they crash, and Go with 2. In testlib those are verdicts.
CRASH = (
    r'Traceback \(most recent call last\):\n[ |]+File "|Exception in thread "main" \S+'
    r"|\n    at .*\(node:internal/|\ngoroutine \d+ \["
)
MESSAGE_BYTES = 1 << 16


class Broken(Exception):
    """The checker gave no verdict, or a score that cannot be."""


def read_verdict(
    name: str, scoring: str, case: Case, run: Outcome, feedback: Path | None
) -> Finding:
    said, for_team = decode(run.stderr), ""
    if feedback:
        message, for_team = (_text(feedback / f"{who}message.txt") for who in ("judge", "team"))
        errors = _text(feedback / "judgeerror.txt") + said
        said = (message or for_team or errors) if run.code in VALIDATOR else message + errors
    lines = said.strip().splitlines()
    try:
        if run.limit_passed or run.hindrance:
            raise Broken(run.failure)
        if feedback:
            finding = _validator(scoring, case, run, feedback)
        else:
            finding = _testlib(scoring, case, run)
        message = lines[0] if lines else ""
    except Broken as reason:
        finding = Finding(Verdict.JE)
        message = ": ".join([tr("{name} failed", name=name), str(reason), *lines[-1:]])
    if feedback:
        shutil.rmtree(feedback, ignore_errors=True)
    hint = shorten(" ".join(for_team.split()), 400) if for_team != said else ""
    detail = said if len(lines) > 1 or len(message) > 400 else ""
    return finding._replace(message=printable(shorten(message, 400)), detail=detail, hint=hint)


def _testlib(scoring: str, case: Case, run: Outcome) -> Finding:
    """`scoring` says what `quitp` gives: "points", "percent", or a share for ""."""
    said = decode(run.stderr)
    # `_pc(n)` exits with n, which may be 0 or any other verdict's code.
    if (partial := re.search(r"(?m)^partially correct \((\d{1,9})\)", said)) and not run.crash:
        return Finding(Verdict.WA, share=min(int(partial[1]) / 100, 1))
    if run.code == POINTS_CODE and (given := re.search(r"(?m)^points (\S+)", said)):
        value = _number(given[1])
        if scoring == "points" and case.points is not None:
            is_full = value > 0 and value >= case.points
            return Finding(Verdict.AC if is_full else Verdict.WA, points=value)
        if not 0 <= value <= 100:
            raise Broken(f"{value:g} is neither a fraction nor a percentage")
        share = value / 100 if value > 1 or scoring == "percent" else value
        return Finding(Verdict.AC if share == 1 else Verdict.WA, share=share)
    if run.code not in TESTLIB or (run.code in (1, 2) and re.search(CRASH, said)):
        raise Broken(run.ending)
    return Finding(TESTLIB[run.code])


def _validator(scoring: str, case: Case, run: Outcome, feedback: Path) -> Finding:
    """`scoring` says if a score is "required", "optional" or "forbidden"; "" ignores it."""
    if run.code not in VALIDATOR:
        raise Broken(run.ending)
    finding = Finding(VALIDATOR[run.code])
    points, share = (_text(feedback / name) for name in ("score.txt", "score_multiplier.txt"))
    if scoring == "required" and finding.verdict == Verdict.AC:
        if not points:
            raise Broken("it wrote no score.txt")
        return finding._replace(points=_number(points))
    if scoring in ("", "required") or not (points or share):
        return finding
    if scoring == "forbidden" or finding.verdict != Verdict.AC or (points and share):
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
