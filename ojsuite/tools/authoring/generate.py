"""Make a problem's tests from its spec.py and its solution."""

import shutil
import tempfile
from pathlib import Path

from ojsuite.core.folders import natural
from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.model import Verdict
from ojsuite.core.process import signals
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.importers.layout import MISTAKES
from ojsuite.judging.plain import Options, judge_source
from ojsuite.problem.large import PINS, SEEDING
from ojsuite.problem.model import Problem
from ojsuite.problem.spec import (
    Answerer,
    has_hook,
    invalid_inputs,
    large_input,
    own_solutions,
    spec_of,
    written_by,
)
from ojsuite.runtime.programs.cache import digest_of
from ojsuite.runtime.programs.source import Source, Toolchain

SUFFIXES = (".in", ".out")


def make_tests(pool: Pool, problem: Problem, python: str) -> Path:
    """Return a scratch folder that holds exactly what testdata/<slug>/ should."""
    spec = spec_of(problem.folder)
    stored = written_by(pool.lane, spec, "inputs")
    unmade = []
    if has_hook(problem.folder, "large_inputs"):
        unmade = written_by(pool.lane, spec, "large_inputs")
    if not stored:
        raise JudgeError(f"{short_path(spec)}: inputs() gives no input")
    if twice := {path.stem for path in stored} & {path.stem for path in unmade}:
        raise JudgeError(f"{short_path(spec)}: two inputs are named {min(twice)!r}")
    large = list(pool.each(lambda lane, path: large_input(lane, spec, path.stem), unmade))
    large.sort(key=lambda path: natural(path.name))
    for path, reason in invalid_inputs(pool, problem, stored + large).items():
        raise JudgeError(f"{short_path(spec)}: validate() refuses the input {path.stem}: {reason}")
    answerer = Answerer(pool.lane, problem, python)
    limits = problem.for_language_of(Source(answerer.source)).limits
    list(pool.each(lambda lane, path: answerer.answer(lane, path, limits), large + stored))
    if pinned := [path.with_suffix(suffix) for path in large for suffix in SUFFIXES]:
        lines = [f"{digest_of(file)}  {file.name}\n" for file in pinned]
        stored[0].with_name(PINS).write_bytes("".join(lines).encode())
    for file in pinned:
        file.unlink()
    return stored[0].parent


def check_seeding(lane: Lane, problem: Problem) -> str:
    """Return what to say if two calls of inputs() differ."""
    first, second = (
        {path.name: digest_of(path) for path in written_by(lane, spec_of(problem.folder), "inputs")}
        for _ in range(2)
    )
    if differing := [name for name in first if first[name] != second.get(name)]:
        return f"makes another {differing[0]} each time; {SEEDING}"
    return ""


def refuse_disagreement(pool: Pool, problem: Problem, tests: Path, python: str) -> None:
    """Of two solution.* files that differ, the one that wrote the answers may be a leftover."""
    first, *others = own_solutions(problem)
    inputs = sorted(tests.glob("*.in"))
    problem = problem.only(
        problem.new_case(path.stem, path, path.with_suffix(".out")) for path in inputs
    )
    for other in others:
        result = judge_source(pool, problem, Source(other), Options(Toolchain(python))).result
        if result.verdict != Verdict.AC:
            raise JudgeError(
                f"{short_path(other)} gets {result.verdict} on the answers that "
                f"{short_path(first)} writes; fix or remove the one that is wrong"
            )


def install_tests(made: Path, target: Path) -> list[str]:
    """Swap the new tests in whole, keeping files of other kinds. Returns the names dropped."""
    target = target.resolve()
    target.mkdir(parents=True, exist_ok=True)
    with signals.held(), tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as staging:
        new, old = Path(staging, "new"), Path(staging, "old")
        files = [path for path in target.iterdir() if not path.is_dir()]
        tests = [
            file.name for file in files if file.suffix in SUFFIXES or file.name in (PINS, MISTAKES)
        ]
        shutil.copytree(target, new, True, lambda at, _: tests if Path(at) == target else [])
        for path in made.iterdir():
            shutil.copyfile(path, new / path.name)
        try:
            target.rename(old)
            new.rename(target)
        finally:
            if not target.exists():
                old.rename(target)
    dropped = [name for name in tests if name != MISTAKES and not (made / name).exists()]
    return sorted(dropped, key=natural)
