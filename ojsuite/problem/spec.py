"""Call the hooks of a problem's spec.py, and its own solution."""

import re
import symtable
import sys
from pathlib import Path

from ojsuite.core.case import run_case
from ojsuite.core.folders import named, natural
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits, Program
from ojsuite.core.process.pool import Pool
from ojsuite.core.text import decode
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.runtime.checking.hooks import call_hook, hook_program
from ojsuite.runtime.places import BUNDLED_PROBLEMS
from ojsuite.runtime.programs.build import build_helper
from ojsuite.runtime.programs.source import Source, Toolchain


def spec_of(folder: Path) -> Path:
    return named(folder, "spec.py") or folder / "spec.py"


def has_hook(folder: Path, name: str) -> bool:
    return spec_of(folder).exists() and name in hooks_in(spec_of(folder))


def hooks_in(spec: Path) -> set[str]:
    """Return the names that a spec.py defines, which can be found without running it."""
    try:
        return set(symtable.symtable(spec.read_bytes(), str(spec), "exec").get_identifiers())  # type: ignore[arg-type,unused-ignore]
    except (SyntaxError, ValueError, RecursionError) as error:
        raise JudgeError(f"{short_path(spec)}: {error}") from None


def with_imports(spec: Path) -> list[Path]:
    """Return a spec.py, and the modules of ours or the user's that it imports, directly or not."""
    folders, files = (spec.parent, spec.parent.parent, BUNDLED_PROBLEMS), [spec]
    for file in files:
        lines = re.findall(r"\b(?:import|from) .*", decode(file.read_bytes()))
        for name in re.findall(r"\w+", " ".join(lines)):
            places = (folder / f"{name}.py" for folder in folders)
            if (module := next(filter(Path.is_file, places), None)) and module not in files:
                files.append(module)
    return files


def own_solutions(problem: Package | Problem) -> tuple[Path, ...]:
    if not problem.solutions:
        file = short_path(problem.folder)
        raise JudgeError(tr("{file} has no solution.py; name the file to judge", file=file))
    return problem.solutions


def own_solution(problem: Package | Problem) -> Path:
    """Return just one. Those in its sub-folders yield to one in its own folder."""
    nearest = [file for file in problem.solutions if file.parent == problem.folder]
    first, *others = nearest or own_solutions(problem)
    if others:
        message = tr(
            "there are both {one} and {other}; name the file that you mean",
            one=short_path(first),
            other=short_path(others[0]),
        )
        raise JudgeError(message)
    return first


def own_helpers(lane: Lane, problem: Problem) -> list[tuple[str, Program]]:
    """Return the problem's generator and reference for a stress test, with their names."""
    spec, reference = spec_of(problem.folder), own_solutions(problem)[0]
    name = tr("the reference {file}", file=short_path(reference))
    return [
        (tr("the generator {file}", file=short_path(spec)), hook_program(spec, "random_input")),
        (name, build_helper(lane, Source(reference), name, Toolchain())),
    ]


class Answerer:
    """Writes the answers that the problem's own solution gives."""

    def __init__(self, lane: Lane, problem: Problem, python: str = sys.executable) -> None:
        self.source, self.problem = own_solutions(problem)[0], problem
        name = f"the solution {short_path(self.source)}"
        self.program = build_helper(lane, Source(self.source), name, Toolchain(python))

    def answer(self, lane: Lane, given: Path, limits: Limits) -> Path:
        answer = given.with_suffix(".out")
        if self.problem.is_interactive:  # the interactor needs only the input
            answer.touch()
            return answer
        case = self.problem.new_case(given.stem, given, answer)._replace(limits=limits)
        run = run_case(lane, self.program, case)
        if run.failure or not lane.output.exists():
            failed = f"{short_path(self.source)} failed on the input {given.stem}"
            raise JudgeError(f"{failed}: {run.complaint() or 'it wrote no output file'}")
        return lane.output.replace(answer)


def written_by(lane: Lane, spec: Path, hook: str) -> list[Path]:
    call_hook(lane, spec, hook, folder := lane.new_folder())
    return sorted(folder.iterdir(), key=lambda path: natural(path.name))


def large_input(lane: Lane, spec: Path, name: str) -> Path:
    path = lane.new_folder() / f"{name}.in"
    call_hook(lane, spec, "large_inputs", path.parent, name, on=f"the input {name}")
    if not path.exists():
        raise JudgeError(f"{short_path(spec)}: large_inputs() has no input named {name}")
    return path


def invalid_inputs(
    pool: Pool, problem: Problem, inputs: list[Path], subtask: str | None = None
) -> dict[Path, str]:
    """Return the inputs that the problem, or this subtask, does not allow, with the reasons."""
    hook, words = ("validate", []) if subtask is None else ("validate_subtask", [subtask])

    def validate(lane: Lane, path: Path) -> tuple[Path, str]:
        reason = lane.file("reason")
        call_hook(
            lane, spec_of(problem.folder), hook, path, reason, *words, on=f"the input {path.stem}"
        )
        return path, decode(reason.read_bytes())

    reasons = dict(pool.each(validate, inputs))
    return {path: reasons[path] for path in inputs if reasons[path]}
