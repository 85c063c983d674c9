"""Search for an input on which a solution and a reference disagree."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, takewhile
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.case import run_case
from ojsuite.core.compare import identical
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.model import Case, CaseResult, Comparison, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import NO_INPUT, Program
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import clean_input
from ojsuite.judging.cases import hint_at_file, judge_one
from ojsuite.problem.advice import spell_hint
from ojsuite.problem.model import Problem
from ojsuite.runtime.checking.checker import Checker, build_checkers
from ojsuite.runtime.programs.forking import make_warm
from ojsuite.runtime.programs.source import HELPER_LIMITS
from ojsuite.stress.speed import Helper, HelperFailed, Job

FIRST_BATCH, BATCH = 4, 50
FURTHER_SEEDS = 1000
MOST_COUNTED = 1_000_000
UNREAD = deferred(
    "every input gave the same answer, and the solution does not seem to read stdin; "
    "if it opens a file, as with freopen, remove that line or give --file-io"
)


class Counterexample(NamedTuple):
    seed: int
    result: CaseResult  # its files are kept until the pool closes
    record: Path  # of the generator's draws, if they are known
    repeats: bool

    @property
    def rank(self) -> tuple[int, int]:
        return self.result.case.input.stat().st_size, self.seed


class Search:
    """Rounds are sped up where they can be. A failure counts unless that alone causes it."""

    def __init__(
        self,
        pool: Pool,
        problem: Problem,
        solution: Program,
        helpers: Sequence[tuple[str, Program]],  # the generator and any reference, with their names
        arguments: list[str],
    ) -> None:
        self.pool, self.problem, self.arguments = pool, problem, arguments
        self.solution, self.warm_solution = solution, make_warm(solution)
        self.verifier = problem.default_case.verifier
        if isinstance(self.verifier, Checker):  # as the hooks of a spec.py always are
            self.verifier = self.verifier._replace(may_fork=True)
        build_checkers(pool.lane, [self.verifier])
        limits = HELPER_LIMITS._replace(  # a reference is often brute force
            seconds=max(10 * problem.limits.seconds, 5),
            memory_mb=max(problem.limits.memory_mb, HELPER_LIMITS.memory_mb),
            output_mb=max(problem.limits.output_mb, 256),
        )
        self.generator, *references = (Helper(name, program, limits) for name, program in helpers)
        self.reference = references[0] if references and not problem.is_interactive else None
        self.overlooked = {Verdict.AC}
        self.rounds = self.largest_bytes = 0
        self.inputs: set[int] = set()
        self.answers: set[int] = set()

    def find_first_failure(
        self,
        seeds: range,
        advance: Callable[[int], None] = lambda rounds: None,
        is_over: Callable[[], bool] = lambda: False,
    ) -> Counterexample | None:
        """Return the failure with the lowest seed, so that it does not depend on -j."""
        events: list[Counterexample | HelperFailed] = []

        def is_wanted(seed: int) -> bool:
            return all(seed < event.seed for event in events) and not is_over()

        def search(lane: Lane, batch: range) -> None:
            try:
                for made in self._generate(lane, batch):
                    for job, answer in self.answer_all(lane, made):
                        if not is_wanted(job.seed):
                            return
                        self._count(job.stdout, answer)
                        advance(1)
                        if found := self.find_failure(lane, job, answer):
                            events.append(found)
            except HelperFailed as error:
                events.append(error)

        batches = takewhile(lambda batch: is_wanted(batch[0]), self._split_seeds(seeds))
        list(self.pool.each(search, batches))
        first = min(events, key=lambda event: event.seed, default=None)
        if isinstance(first, HelperFailed):
            raise first
        return first

    def refuse_empty_pass(self, seed: int) -> None:
        """Programs that use files of their own agree on every input, without having seen one."""
        if len(self.answers) > 1 or not self.reference:
            return
        lane = self.pool.lane
        ((job,),) = self._generate(lane, range(seed, seed + 1))
        answer = self._cold_answer(lane, job)
        if isinstance(self.verifier, Comparison) and not answer.stat().st_size:
            raise JudgeError(
                tr("{name} printed nothing, so nothing was compared", name=self.reference.name)
            )
        run = run_case(lane, self.solution, self._case(seed, job.stdout, answer))
        if len(self.inputs) > 1 and not (run.has_read or self.problem.default_case.input_file):
            raise JudgeError(tr(UNREAD))

    def find_shortest(self, first: Counterexample, is_over: Callable[[], bool]) -> Counterexample:
        """Return the shortest failure among the seeds that follow."""
        found = [first]

        def attempt(lane: Lane, batch: range) -> None:
            with suppress(HelperFailed):  # these seeds are only some chances less
                for job in chain.from_iterable(self._generate(lane, batch)):
                    if is_over():
                        return
                    if (job.stdout.stat().st_size, job.seed) < min(one.rank for one in found):
                        failure = self.find_failure(lane, job, self.answer(lane, job))
                        if failure and failure.repeats and is_alike(failure.result, first.result):
                            found.append(failure)

        further = self._split_seeds(range(first.seed + 1, first.seed + 1 + FURTHER_SEEDS))
        list(self.pool.each(attempt, takewhile(lambda _: not is_over(), further)))
        return min(found, key=lambda failure: failure.rank)

    def _split_seeds(self, seeds: range) -> Iterator[range]:
        """The first batches are small, since most wrong programs fail within a few seeds."""
        size, most = FIRST_BATCH, max(min(BATCH, len(seeds) // (2 * self.pool.size)), 1)
        while seeds:
            size = min(size, most)
            yield seeds[:size]
            seeds, size = seeds[size:], 2 * size

    def _generate(self, lane: Lane, batch: range) -> Iterator[list[Job]]:
        jobs = [self.job(lane, seed, slot) for slot, seed in enumerate(batch)]
        return self.generator.run_in_slices(lane, jobs)

    def job(self, lane: Lane, seed: int, slot: int = 0) -> Job:
        given, record = (lane.folder / f"{slot}.{suffix}" for suffix in ("given", "draws"))
        return Job(seed, [str(seed), *self.arguments], NO_INPUT, given, record)

    def answer_all(self, lane: Lane, made: list[Job]) -> Iterator[tuple[Job, Path]]:
        """Yield each of the generator's jobs, with the reference's answer to it."""
        rules = self.problem.default_case
        if rules.input_file or rules.output_file or not self.reference:
            yield from ((job, self._cold_answer(lane, job)) for job in made)
            return
        jobs = [
            Job(job.seed, [], _tidy(job.stdout), job.stdout.with_suffix(".answer")) for job in made
        ]
        answers = (job.stdout for some in self.reference.run_in_slices(lane, jobs) for job in some)
        yield from zip(made, answers, strict=True)

    def answer(self, lane: Lane, job: Job) -> Path:
        ((_, answer),) = self.answer_all(lane, [job])
        return answer

    def judge_warm(self, lane: Lane, job: Job, answer: Path) -> CaseResult:
        return judge_one(lane, self.warm_solution, self._case(job.seed, job.stdout, answer))

    def find_failure(self, lane: Lane, job: Job, answer: Path) -> Counterexample | None:
        result = self.judge_warm(lane, job, answer)
        if result.verdict in self.overlooked:
            return None
        if result.verdict == Verdict.TLE and not self.warm_solution.warm:
            return _keep_files(
                lane, job, result, repeats=True
            )  # a second wait would show nothing more
        first = _keep_files(lane, job, result, repeats=False)
        if again := self.confirm(lane, job):
            return again
        # By now `answer` holds that of the ordinary run.
        is_ordinary = not self.warm_solution.warm and identical(answer, first.result.case.answer)
        if (
            is_ordinary
            or self.judge_warm(lane, job, self.answer(lane, job)).verdict in self.overlooked
        ):
            return _unless_broken(first)  # the same way of running gave two results
        return None

    def confirm(self, lane: Lane, job: Job) -> Counterexample | None:
        """Return the failure as ordinary runs of the reference and the solution show it."""
        case = self._case(job.seed, job.stdout, self._cold_answer(lane, job))
        result = judge_one(lane, self.solution, case, hinter=self.problem.hinter)
        if result.verdict in self.overlooked:
            return None
        if not self.reference and not self.problem.is_interactive:
            self._refuse_need_of_answer(lane, job, case)
        return _unless_broken(_keep_files(lane, job, result, repeats=True))

    def _refuse_need_of_answer(self, lane: Lane, job: Job, case: Case) -> None:
        """The checker got an empty answer. Was that all that it objected to?"""
        (own := lane.file("own.answer")).touch()
        judge_one(lane, self.solution, case._replace(verifier=None, keep=own))
        if judge_one(lane, self.solution, case._replace(answer=own)).verdict == Verdict.AC:
            message = tr("the checker reads the answer, so it needs a reference, such as brute.cpp")
            raise HelperFailed(message, job.seed)

    def _cold_answer(self, lane: Lane, job: Job) -> Path:
        answer = job.stdout.with_suffix(".answer")
        if not self.reference:
            answer.write_bytes(b"")
            return answer
        case = self.problem.new_case("", _tidy(job.stdout), answer)
        case = case._replace(limits=self.reference.limits)
        run, output = run_case(lane, self.reference.program, case), lane.output
        if not output.exists() or (run.failure and case.input_file):
            output = lane.file("output")  # a reference may keep to stdin and stdout
            run = lane.run(self.reference.program.launch(case.limits, (), case.input, output))
        unread = "" if case.output_file else spell_hint(*hint_at_file(lane.written, output))
        if complaint := run.complaint() or unread:
            raise self.reference.make_error(job, complaint)
        return output.replace(answer)

    def _case(self, seed: int, given: Path, answer: Path) -> Case:
        return self.problem.new_case(f"seed-{seed}", given, answer)._replace(verifier=self.verifier)

    def _count(self, given: Path, answer: Path) -> None:
        self.rounds += 1
        self.largest_bytes = max(self.largest_bytes, given.stat().st_size)
        if len(self.inputs) < MOST_COUNTED:
            self.inputs.add(hash(given.read_bytes()))
        if len(self.answers) < 2:
            self.answers.add(hash(answer.read_bytes()))


def _keep_files(lane: Lane, job: Job, result: CaseResult, repeats: bool) -> Counterexample:
    case, kept = result.case, lane.new_folder()
    given = shutil.copyfile(case.input, kept / case.input.name)
    answer = shutil.copyfile(case.answer, kept / case.answer.name)
    if job.record and job.record.exists():
        shutil.copyfile(job.record, kept / "draws")
    result = result._replace(case=case._replace(input=given, answer=answer))
    return Counterexample(job.seed, result, kept / "draws", repeats)


def _unless_broken(found: Counterexample) -> Counterexample:
    if found.result.verdict == Verdict.JE:
        raise HelperFailed(
            tr("on seed {seed}, {message}", seed=found.seed, message=found.result.finding.message),
            found.seed,
        )
    return found


def _tidy(given: Path) -> Path:
    return clean_input(given, lambda: given.with_suffix(".clean"))


def is_alike(one: CaseResult, other: CaseResult) -> bool:
    """Do they fail in the same way? A crash must be of the same kind."""

    def way(result: CaseResult) -> object:
        last_words = result.stderr.strip().rpartition("\n")[2]
        error = last_words.partition(":")[0] if "Traceback" in result.stderr else ""
        return (result.exit_code, error) if result.verdict == Verdict.RE else result.verdict

    return way(one) == way(other)
