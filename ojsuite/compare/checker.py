"""Ask a program whether an output is right: a testlib checker, a Kattis validator or spec.py."""

import re
import shutil
from pathlib import Path

from ojsuite.build import build_helper
from ojsuite.load.spec import hook_program
from ojsuite.model import Case, Checker, Finding, Verdict
from ojsuite.run.lane import Lane, Program
from ojsuite.text import decode, printable, short_path, shorten

TESTLIB = {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.PE, 4: Verdict.WA, 8: Verdict.WA}
KATTIS = {42: Verdict.AC, 43: Verdict.WA}  # the hooks of spec.py are called this way too
# Python and Java exit with 1 when they crash, which testlib's protocol reads as a wrong answer.
CRASH = r'Traceback \(most recent call last\):\n[ |]+File "|Exception in thread "main" \S+'
MESSAGE_BYTES = 8192


def build_checker(lane: Lane, checker: Checker) -> Program:
    if checker.protocol in ("testlib", "kattis"):
        return build_helper(lane, checker.source, "checker")
    return hook_program(checker.source, checker.protocol)


def check(lane: Lane, checker: Checker, program: Program, case: Case, output: Path) -> Finding:
    if checker.protocol == "testlib":
        outcome = lane.run(program, checker.limits, [case.input, output, case.answer])
        said, verdict = decode(outcome.stderr), TESTLIB.get(outcome.code)
        if outcome.code == 1 and re.search(CRASH, said):
            verdict = None
    else:
        feedback = lane.new_folder()
        arguments = [str(case.input), str(case.answer), f"{feedback}/", *case.checker_args]
        outcome = lane.run(program, checker.limits, arguments, stdin=output)
        said, verdict = _start_of(feedback / "judgemessage.txt"), KATTIS.get(outcome.code)
        if verdict is None or not said:
            said += _start_of(feedback / "judgeerror.txt") + decode(outcome.stderr)
        shutil.rmtree(feedback, ignore_errors=True)
    fault, lines = outcome.limit_fault(), said.strip().splitlines()
    if fault or verdict is None:
        reasons = [fault.message if fault else outcome.ending(), *lines[-1:]]
        message = f"the checker {short_path(checker.source)} failed: {': '.join(reasons)}"
        verdict = Verdict.JE
    else:
        message = lines[0] if lines else "" if verdict == Verdict.AC else "rejected by the checker"
    return Finding(verdict, printable(shorten(message, 400)), said if len(lines) > 1 else "")


def _start_of(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return decode(file.read(MESSAGE_BYTES))
