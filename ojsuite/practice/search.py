"""Search for an input on which a solution and a reference disagree."""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ojsuite.build import build, build_helper
from ojsuite.judging import Referee
from ojsuite.load.saved import clean
from ojsuite.model import HELPER_LIMITS, Case, CaseResult, JudgeError, Problem, Verdict
from ojsuite.run.pool import NO_INPUT, Lane, Pool, Program
from ojsuite.text import short_path

SHRINKING_ROUNDS, SHRINKING_SECONDS = 1000, 2


class Counterexample(NamedTuple):
    size: int
    seed: int
    result: CaseResult


class Search:
    """Rounds run warm, for speed. Whatever goes wrong in one is believed only once seen cold."""

    def __init__(self, pool: Pool, problem: Problem, sources: list[Path], python: str) -> None:
        self.pool, self.referee = pool, Referee(pool.lane, problem)
        self.sources = dict(zip(("solution", "reference", "generator"), sources, strict=True))
        self.programs = {
            role: build(pool.lane, source, problem.limits, python)
            if role == "solution"
            else build_helper(pool.lane, source, role, python)
            for role, source in self.sources.items()
        }
        self.warm = {role: _warmed(program) for role, program in self.programs.items()}
        # A reference is often brute force.
        self.helper_limits = HELPER_LIMITS._replace(
            seconds=max(10 * problem.limits.seconds, 5),
            memory_mb=max(problem.limits.memory_mb, HELPER_LIMITS.memory_mb),
            output_mb=max(problem.limits.output_mb, 256),
        )
        self.found: list[Counterexample] = []
        self.rounds = 0

    def run(self, seeds: range, advance: Callable[[], None]) -> Counterexample | None:
        """The shortest counterexample met, after searching on briefly past the first."""
        try:
            for _ in self.pool.each(self._round, self._seeds(seeds)):
                self.rounds += 1
                advance()
        except JudgeError:
            if not self.found:  # else it only ends the search for a shorter one
                raise
        return min(self.found, default=None)

    def _seeds(self, seeds: range) -> Iterator[int]:
        for seed in seeds:
            yield seed
            if self.found:
                break
        deadline = time.monotonic() + SHRINKING_SECONDS
        for extra in range(seed + 1, seed + 1 + SHRINKING_ROUNDS):
            if not self.found or time.monotonic() > deadline:
                return
            yield extra

    def _round(self, lane: Lane, seed: int) -> None:
        given = self._helper(lane, "generator", seed, "stress.in")
        size = given.stat().st_size
        if self.found and (size, seed) > min(self.found)[:2]:
            return
        if self._judge(lane, self.warm, seed, given).verdict == Verdict.AC:
            return
        result = self._judge(lane, self.programs, seed, given)
        if result.verdict == Verdict.JE:
            raise JudgeError(f"on seed {seed}, {result.finding.message}")
        if result.verdict != Verdict.AC:
            kept, case = lane.new_folder(), result.case
            case = Case(case.name, case.input.rename(kept / "in"), case.answer.rename(kept / "out"))
            self.found.append(Counterexample(size, seed, result._replace(case=case)))

    def _judge(self, lane: Lane, programs: dict[str, Program], seed: int, given: Path) -> CaseResult:
        stdin = clean(given, lambda: lane.file("stress.clean"))
        answer = self._helper(lane, "reference", seed, "stress.out", stdin, programs)
        return self.referee.judge(lane, programs["solution"], Case(f"seed-{seed}", stdin, answer))

    def _helper(
        self,
        lane: Lane,
        role: str,
        seed: int,
        output: str,
        stdin: Path = NO_INPUT,
        programs: dict[str, Program] | None = None,
    ) -> Path:
        """Run the generator or the reference; if that fails warm, run it again cold."""
        arguments = [str(seed)] if role == "generator" else []
        for program in dict.fromkeys([(programs or self.warm)[role], self.programs[role]]):
            outcome = lane.run(program, self.helper_limits, arguments, stdin, lane.file(output))
            if not (complaint := outcome.complaint()):
                return outcome.stdout
        name = short_path(self.sources[role])
        raise JudgeError(f"the {role} {name} failed on seed {seed}: {complaint}")


def _warmed(program: Program) -> Program:
    """Only our own interpreter can be forked, and only if no neighbour hides a module it holds."""
    if program.command[0] != sys.executable or len(program.command) != 2:
        return program
    neighbours = {path.stem for path in Path(program.command[1]).resolve().parent.glob("*.py")}
    return program._replace(warm=neighbours.isdisjoint(sys.stdlib_module_names))
