"""Run a solution once on an input of the user's."""

import shutil
from pathlib import Path

from ojsuite.formats.suite import suite_of
from ojsuite.model import HELPER_LIMITS, Case, JudgeError, Problem
from ojsuite.process.launch import NO_INPUT
from ojsuite.process.pool import Pool
from ojsuite.saved import clean
from ojsuite.tools.generate import Answerer, has_hook, invalid_inputs


def on_input(pool: Pool, problem: Problem, name: str) -> Problem:
    """The problem with this one case. Only a suite's problem can tell if the output is right."""
    folder, origin = pool.lane.new_folder(), "stdin" if name == "-" else name
    with (
        open(0 if name == "-" else name, "rb", closefd=name != "-") as stream,
        (folder / "input.in").open("wb") as file,
    ):
        shutil.copyfileobj(stream, file)
    try:
        given = clean(folder / "input.in", lambda: folder / "clean.in")
    except JudgeError:
        raise JudgeError(f"{origin} is saved as UTF-16; save it as UTF-8") from None
    case = Case("input", given, NO_INPUT, problem.limits, problem.verifier)
    case = case._replace(origin=origin, keep=folder / "output")
    if suite_of(problem.folder):
        case = case._replace(answer=_answer(pool, problem, given, origin))
    elif not problem.is_interactive:
        case = case._replace(verifier=None)
    return problem._replace(cases=(case,), scoring=None)


def _answer(pool: Pool, problem: Problem, given: Path, origin: str) -> Path:
    if has_hook(problem, "validate"):
        for reason in invalid_inputs(pool, problem, [given]).values():
            raise JudgeError(f"{origin} is not a legal input of {problem.name}: {reason}")
    return Answerer(pool.lane, problem).answer(pool.lane, given, HELPER_LIMITS)
