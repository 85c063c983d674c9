"""Make a problem's tests from its spec.py and its solution."""

import shutil
import tempfile
from pathlib import Path

from ojsuite.build import build_helper
from ojsuite.load import own_solution
from ojsuite.load.cases import natural
from ojsuite.load.spec import call_hook
from ojsuite.model import JudgeError, Problem
from ojsuite.run.lane import Lane
from ojsuite.run.pool import Pool
from ojsuite.text import decode, short_path

SUFFIXES = (".in", ".out")


def make_tests(pool: Pool, problem: Problem, python: str) -> Path:
    """A scratch folder that holds exactly what testdata/<slug>/ should."""
    folder, source = pool.lane.new_folder(), own_solution(problem)
    call_hook(pool.lane, problem, "inputs", folder)
    inputs = sorted(folder.iterdir(), key=lambda path: natural(path.name))
    spec = short_path(problem.folder / "spec.py")
    if not inputs:
        raise JudgeError(f"{spec}: inputs() gives no input")
    for path, reason in invalid_inputs(pool.lane, problem, inputs).items():
        raise JudgeError(f"{spec}: validate() refuses the input {path.stem} of inputs(): {reason}")
    solution = build_helper(pool.lane, source, "solution", python)

    def answer(lane: Lane, path: Path) -> None:
        outcome = lane.run(solution, problem.limits, stdin=path, stdout=path.with_suffix(".out"))
        if complaint := outcome.complaint():
            raise JudgeError(f"{short_path(source)} failed on the input {path.stem}: {complaint}")

    list(pool.each(answer, inputs))
    return folder


def invalid_inputs(lane: Lane, problem: Problem, inputs: list[Path]) -> dict[Path, str]:
    """The inputs that the problem's validator refuses, with its reasons."""
    folder = lane.new_folder()
    for number, path in enumerate(inputs):
        (folder / str(number)).symlink_to(path)
    call_hook(lane, problem, "validate", folder)
    reasons = {path: folder / f"{number}.reason" for number, path in enumerate(inputs)}
    return {path: decode(file.read_bytes()) for path, file in reasons.items() if file.exists()}


def install_tests(made: Path, target: Path) -> list[str]:
    """Swap the new tests in whole, keeping files of other kinds. Returns the names dropped."""
    target = target.resolve()
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as staging:
        new, old = Path(staging, "new"), Path(staging, "old")
        tests = [p.name for p in target.iterdir() if p.suffix in SUFFIXES and not p.is_dir()]
        shutil.copytree(target, new, True, lambda at, _: tests if Path(at) == target else [])
        for path in made.iterdir():
            shutil.copyfile(path, new / path.name)
        try:
            target.rename(old)
            new.rename(target)
        finally:
            if not target.exists():
                old.rename(target)
    return sorted((name for name in tests if not (made / name).exists()), key=natural)
