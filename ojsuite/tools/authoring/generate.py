"""Make a problem's tests from its spec.py and its solution: those stored, and the large ones."""

import shutil
import sys
import tempfile
from pathlib import Path

from ojsuite.folders import named, natural
from ojsuite.formats.folder import PINS, hooks_in, own_solutions
from ojsuite.judge.case import Referee
from ojsuite.judge.factors import limited_for
from ojsuite.judge.solution import judge
from ojsuite.model import Case, JudgeError, Limits, Problem, Source, Verdict
from ojsuite.process import signals
from ojsuite.process.lane import Lane
from ojsuite.process.pool import Pool
from ojsuite.programs.build import build_helper
from ojsuite.programs.cache import digest_of
from ojsuite.programs.hooks import call_hook, hook_program
from ojsuite.programs.program import Program, Toolchain
from ojsuite.text import decode, short_path, tr

SUFFIXES = (".in", ".out")


def spec_of(problem: Problem) -> Path:
    return named(problem.folder, "spec.py") or problem.folder / "spec.py"


def has_hook(problem: Problem, name: str) -> bool:
    return spec_of(problem).exists() and name in hooks_in(spec_of(problem))


def own_helpers(lane: Lane, problem: Problem) -> list[tuple[str, Program]]:
    """The problem's generator and reference for a stress test, with their names."""
    spec, reference = spec_of(problem), own_solutions(problem.folder)[0]
    name = tr("the reference {file}", file=short_path(reference))
    return [
        (tr("the generator {file}", file=short_path(spec)), hook_program(spec, "random_input")),
        (name, build_helper(lane, Source(reference), name, Toolchain())),
    ]


class Answerer:
    """Writes the answers that the problem's own solution gives."""

    def __init__(self, lane: Lane, problem: Problem, python: str = sys.executable) -> None:
        self.source, self.is_interactive = own_solutions(problem.folder)[0], problem.is_interactive
        self.referee = Referee(lane, problem._replace(cases=(), hinter=None))
        name = f"the solution {short_path(self.source)}"
        self.program = build_helper(lane, Source(self.source), name, Toolchain(python))

    def answer(self, lane: Lane, given: Path, limits: Limits) -> Path:
        answer = given.with_suffix(".out")
        if self.is_interactive:  # the interactor needs only the input
            answer.touch()
            return answer
        run, output = self.referee.run(lane, self.program, Case(given.stem, given, answer, limits))
        if run.failure or not output.exists():
            failed = f"{short_path(self.source)} failed on the input {given.stem}"
            raise JudgeError(f"{failed}: {run.complaint() or 'it wrote no output file'}")
        return output.replace(answer)


def make_tests(pool: Pool, problem: Problem, python: str) -> Path:
    """A scratch folder that holds exactly what testdata/<slug>/ should."""
    spec = spec_of(problem)
    stored = written_by(pool.lane, spec, "inputs")
    unmade = []
    if has_hook(problem, "large_inputs"):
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
    limits = limited_for(problem, Source(answerer.source)).limits
    list(pool.each(lambda lane, path: answerer.answer(lane, path, limits), large + stored))
    if pinned := [path.with_suffix(suffix) for path in large for suffix in SUFFIXES]:
        lines = [f"{digest_of(file)}  {file.name}\n" for file in pinned]
        stored[0].with_name(PINS).write_bytes("".join(lines).encode())
    for file in pinned:
        file.unlink()
    return stored[0].parent


def refuse_disagreement(pool: Pool, problem: Problem, tests: Path, python: str) -> None:
    """Of two solution.* files that differ, the one that wrote the answers may be a leftover."""
    first, *others = own_solutions(problem.folder)
    cases = tuple(
        Case(path.stem, path, path.with_suffix(".out"), problem.limits, problem.verifier)
        for path in sorted(tests.glob("*.in"))
    )
    for other in others:
        result = judge(pool, problem._replace(cases=cases), Source(other), Toolchain(python))
        if result.verdict != Verdict.AC:
            raise JudgeError(
                f"{short_path(other)} gets {result.verdict} on the answers that "
                f"{short_path(first)} writes; mend or remove the one that is wrong"
            )


def written_by(lane: Lane, spec: Path, hook: str) -> list[Path]:
    call_hook(lane, spec, hook, folder := lane.new_folder())
    return sorted(folder.iterdir(), key=lambda path: natural(path.name))


def large_input(lane: Lane, spec: Path, name: str) -> Path:
    path = lane.new_folder() / f"{name}.in"
    call_hook(lane, spec, "large_inputs", path.parent, name)
    if not path.exists():
        raise JudgeError(f"{short_path(spec)}: large_inputs() has no input named {name}")
    return path


def invalid_inputs(
    pool: Pool, problem: Problem, inputs: list[Path], subtask: str | None = None
) -> dict[Path, str]:
    """The inputs that the problem, or this subtask of it, does not allow, with the reasons."""
    hook, words = ("validate", []) if subtask is None else ("validate_subtask", [subtask])

    def validate(lane: Lane, path: Path) -> tuple[Path, str]:
        call_hook(lane, spec_of(problem), hook, path, reason := lane.file("reason"), *words)
        return path, decode(reason.read_bytes())

    reasons = dict(pool.each(validate, inputs))
    return {path: reasons[path] for path in inputs if reasons[path]}


def install_tests(made: Path, target: Path) -> list[str]:
    """Swap the new tests in whole, keeping files of other kinds. Returns the names dropped."""
    target = target.resolve()
    target.mkdir(parents=True, exist_ok=True)
    with signals.held(), tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as staging:
        new, old = Path(staging, "new"), Path(staging, "old")
        files = [path for path in target.iterdir() if not path.is_dir()]
        tests = [file.name for file in files if file.suffix in SUFFIXES or file.name == PINS]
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
