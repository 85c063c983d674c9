"""Search for an input on which a solution and a reference disagree."""

import marshal
import sys
import time
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ojsuite.build import build, build_helper
from ojsuite.judging import Referee
from ojsuite.load.saved import clean
from ojsuite.model import HELPER_LIMITS, Case, CaseResult, JudgeError, Problem, Verdict
from ojsuite.practice import sieve
from ojsuite.run.lane import NO_INPUT, Lane, Program, own_code
from ojsuite.run.pool import Pool
from ojsuite.text import short_path

SHRINKING_ROUNDS, SHRINKING_SECONDS = 1000, 2


class Counterexample(NamedTuple):
    size: int
    seed: int
    result: CaseResult


class Search:
    """A round may be passed by the sieve or by a warm run, but only a cold run can fail it."""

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
        self.broken = False

    def run(self, seeds: range, advance: Callable[[int], None]) -> Counterexample | None:
        """The shortest counterexample met, after searching on briefly past the first."""
        self.advance = advance
        shares = (seeds[lane :: self.pool.size] for lane in range(self.pool.size))
        try:
            list(self.pool.each(self._search, shares))
            if self.found:
                deadline = time.monotonic() + SHRINKING_SECONDS
                further = range(self._first() + 1, self._first() + 1 + SHRINKING_ROUNDS)
                in_time = takewhile(lambda _: time.monotonic() < deadline, further)
                list(self.pool.each(self._round, in_time))
        except JudgeError:
            if not self.found:  # else it only ends the search for a shorter one
                raise
        return min(self.found, key=_rank, default=None)

    def _first(self) -> int:
        return min(found.seed for found in self.found)

    def _count(self, rounds: int) -> None:
        self.rounds += rounds
        self.advance(rounds)

    def _wanted(self, seeds: range) -> bool:
        return bool(seeds) and not self.broken and not (self.found and self._first() < seeds[0])

    def _search(self, lane: Lane, seeds: range) -> None:
        # A checker may reject even identical outputs. And what stops the sieve once, such as
        # outputs that agree only within a tolerance, would go on stopping it.
        sifting, given = not self.referee.problem.checkers, None
        try:
            while sifting and self._wanted(seeds):
                passed, sifting, given = self._sift(lane, seeds)
                seeds = seeds[passed:]
            while self._wanted(seeds):
                self._round(lane, seeds[0], given)
                seeds, given = seeds[1:], None
        except JudgeError:
            self.broken = True
            raise

    def _sift(self, lane: Lane, seeds: range) -> tuple[int, bool, Path | None]:
        """How many rounds passed, whether that was all it tried, and else the next one's input."""
        limits, files = self.referee.problem.limits, ("stress.in", "stress.out", "output")
        paths = [lane.file(name) for name in files]
        plan = (
            [tuple(self.warm[role]) for role in ("generator", "reference", "solution")],
            (seeds.start, seeds.stop, seeds.step),
            list(map(str, paths)),
            limits.for_worker,
        )
        program = Program(own_code("-P", "practice.sieve", marshal.dumps(plan).hex()))
        outcome = lane.run(program, limits._replace(seconds=limits.seconds + sieve.SECONDS))
        marks = outcome.stdout.read_bytes()
        passed = marks.count(sieve.PASSED)
        self._count(passed)
        return passed, outcome.code == 0, paths[0] if marks.endswith(sieve.GENERATED) else None

    def _round(self, lane: Lane, seed: int, given: Path | None = None) -> None:
        self._count(1)
        given = given or self._helper(lane, "generator", seed, "stress.in")
        size = given.stat().st_size
        if self.found and (size, seed) >= min(map(_rank, self.found)):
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

    def _judge(
        self, lane: Lane, programs: dict[str, Program], seed: int, given: Path
    ) -> CaseResult:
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


def _rank(found: Counterexample) -> tuple[int, int]:
    return found.size, found.seed


def _warmed(program: Program) -> Program:
    """Only our own interpreter can be forked, and only if no neighbour hides a module it holds."""
    if program.command[0] != sys.executable or len(program.command) != 2:
        return program
    neighbours = {path.stem for path in Path(program.command[1]).resolve().parent.glob("*.py")}
    return program._replace(warm=neighbours.isdisjoint(sys.stdlib_module_names))
