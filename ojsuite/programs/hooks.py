"""A problem's spec.py. It is the user's code, so it runs under limits, in spec_host.py."""

import sys
from pathlib import Path

from ojsuite.folders import BUNDLED
from ojsuite.model import HELPER_LIMITS, JudgeError
from ojsuite.process.lane import Lane
from ojsuite.programs.program import Program
from ojsuite.text import short_path

HOST = Path(__file__).with_name("spec_host.py")


def hook_program(spec: Path, hook: str) -> Program:
    command = sys.executable, str(HOST), str(BUNDLED / "problems"), str(spec), hook
    return Program(command, warm=True)


def call_hook(lane: Lane, spec: Path, hook: str, *arguments: str | Path) -> None:
    if complaint := lane.run(hook_program(spec, hook).launch(HELPER_LIMITS, arguments)).complaint():
        raise JudgeError(f"{short_path(spec)}: {hook}() failed: {complaint}")
