"""A problem's spec.py. It is the user's code, so it runs under limits, in spec_host.py."""

import sys
from pathlib import Path

from ojsuite.core.messages import CHINESE, JudgeError, short_path, spoken
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.runtime.places import BUNDLED_PROBLEMS
from ojsuite.runtime.programs.source import HELPER_LIMITS

HOST = Path(__file__).with_name("spec_host.py")


def hook_program(spec: Path, hook: str) -> Program:
    command = sys.executable, str(HOST), str(BUNDLED_PROBLEMS), str(spec), hook
    return Program(command, warm=True, environment=language_variable())


def language_variable() -> dict[str, str]:
    """A problem's own programs speak through problems/hook_words.py, which reads this."""
    return {"OJSUITE_CATALOGUE": str(CHINESE) if spoken() == "zh" else ""}


def call_hook(lane: Lane, spec: Path, hook: str, *arguments: str | Path, on: str = "") -> None:
    """`on` names the input, for an error."""
    if complaint := lane.run(hook_program(spec, hook).launch(HELPER_LIMITS, arguments)).complaint():
        raise JudgeError(f"{short_path(spec)}: {hook}() failed{on and f' on {on}'}: {complaint}")
