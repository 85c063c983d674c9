"""Run a solution once on an input of the user's."""

import shutil
from pathlib import Path

from ojsuite.core.compare.lines import write_trimmed
from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.launch import NO_INPUT
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import clean_input
from ojsuite.importers.layout import suite_of
from ojsuite.problem.model import Problem
from ojsuite.problem.spec import Answerer, has_hook, invalid_inputs
from ojsuite.runtime.programs.source import HELPER_LIMITS


def use_own_input(pool: Pool, problem: Problem, name: str, is_judged: bool = True) -> Problem:
    """Return it with this one case. Only a suite's problem can tell if the output is right."""
    folder, origin = pool.lane.new_folder(), tr("your input") if name == "-" else name
    with (
        open(0 if name == "-" else pool.shared.here / name, "rb", closefd=name != "-") as stream,
        (folder / "input.in").open("wb") as file,
    ):
        shutil.copyfileobj(stream, file)
    try:
        given = clean_input(folder / "input.in", lambda: folder / "clean.in")
    except JudgeError:
        raise JudgeError(
            tr("{origin} is saved as UTF-16; save it as UTF-8", origin=origin)
        ) from None
    case = problem.new_case("input", given, NO_INPUT)
    case = case._replace(origin=origin, keep=folder / "output")
    if is_judged and suite_of(problem.folder):
        given = (
            _require_legal(pool, problem, given, origin)
            if has_hook(problem.folder, "validate")
            else given
        )
        answer = Answerer(pool.lane, problem).answer(pool.lane, given, HELPER_LIMITS)
        case = case._replace(input=given, answer=answer)
    elif not problem.is_interactive:
        case = case._replace(verifier=None)
    return problem.only([case])


def _require_legal(pool: Pool, problem: Problem, given: Path, origin: str) -> Path:
    """Return the input if it is legal, or else a legal copy with no blanks at its lines' ends."""
    trimmed = given.with_name("trimmed.in")
    with given.open("rb") as file, trimmed.open("wb") as copy:
        write_trimmed(file, copy)
    for path in (given, trimmed):
        if not (reasons := invalid_inputs(pool, problem, [path])):
            return path
    raise JudgeError(
        tr(
            "{origin} is not a legal input of {name}: {reason}",
            origin=origin,
            name=problem.name,
            reason=reasons[trimmed],
        )
    )
