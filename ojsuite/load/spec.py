"""A problem's spec.py. It is the user's code, so it runs under limits, in spec_host.py."""

import sys
from pathlib import Path

from ojsuite.load.suite import PACKAGE, bundled_suite
from ojsuite.model import HELPER_LIMITS, Checker, JudgeError, Problem
from ojsuite.run.lane import Lane, Program
from ojsuite.text import short_path


def apply_spec(problem: Problem, spec: Path) -> Problem:
    """Attach the hooks that judge, which can be found without running the file."""
    import symtable

    try:
        names = symtable.symtable(spec.read_bytes(), str(spec), "exec").get_identifiers()  # type: ignore[arg-type,unused-ignore]
    except (SyntaxError, ValueError) as error:
        raise JudgeError(f"{short_path(spec)}: {error}") from None
    return problem._replace(
        checkers=(Checker(spec, "check"),) if "check" in names else (),
        hinter=Checker(spec, "hint") if "hint" in names else None,
    )


def hook_program(spec: Path, hook: str) -> Program:
    host, rules = PACKAGE / "load" / "spec_host.py", bundled_suite() / "problems"
    return Program((sys.executable, str(host), str(rules), str(spec), hook), warm=True)


def call_hook(lane: Lane, problem: Problem, hook: str, *arguments: Path) -> None:
    spec = problem.folder / "spec.py"
    if complaint := lane.run(hook_program(spec, hook), HELPER_LIMITS, arguments).complaint():
        raise JudgeError(f"{short_path(spec)}: {hook}() failed: {complaint}")
