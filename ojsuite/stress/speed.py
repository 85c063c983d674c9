"""Spare Python programs the start of an interpreter, where that cannot change what they do."""

import marshal
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import NO_INPUT, Limits, Program
from ojsuite.runtime.checking.hooks import HOST as SPEC_HOST
from ojsuite.runtime.programs.forking import imports_of, make_warm, script_of
from ojsuite.runtime.system.script import PASSIVE_MODULES

HOST = Path(__file__).with_name("host.py")


def list_modules_to_restore(program: Program) -> list[str]:
    """Return the modules to put back between runs in one process, or none if it cannot repeat."""
    names = {"os"} if script_of(program) == SPEC_HOST else imports_of(program)
    return (
        sorted({"builtins", "sys", *names})
        if names is not None and names <= PASSIVE_MODULES
        else []
    )


class Job(NamedTuple):
    seed: int
    arguments: list[str]
    stdin: Path
    stdout: Path
    record: Path | None = None  # for a generator's draws


class HelperFailed(JudgeError):
    def __init__(self, message: str, seed: int) -> None:
        super().__init__(message)
        self.seed = seed


class Helper:
    """The generator or the reference. Whatever fails when sped up is run again the plain way."""

    def __init__(self, name: str, program: Program, limits: Limits) -> None:
        self.name, self.program, self.limits = name, program, limits
        self.script = script_of(program)
        self.modules = list_modules_to_restore(program)
        self.is_warm = make_warm(program).warm

    def run_in_slices(self, lane: Lane, jobs: list[Job]) -> Iterator[list[Job]]:
        """Do the jobs in order, yielding some at a time."""
        while jobs:
            first = jobs[0]
            is_hosted = self.is_warm or (self.script and first.record)
            done = self.run_in_host(lane, jobs if self.modules else [first]) if is_hosted else 0
            if not done and (complaint := self.run(lane, first)):
                raise self.make_error(first, complaint)
            count = max(done, 1)
            yield jobs[:count]
            jobs = jobs[count:]

    def make_error(self, job: Job, complaint: str) -> HelperFailed:
        return HelperFailed(
            tr(
                "{name} failed on seed {seed}: {complaint}",
                name=self.name,
                seed=job.seed,
                complaint=complaint,
            ),
            job.seed,
        )

    def run(self, lane: Lane, job: Job) -> str:
        """Return its complaint, if it fails."""
        _clear(job)
        launch = self.program.launch(self.limits, job.arguments, job.stdin, job.stdout)
        return lane.run(launch).complaint()

    def run_in_host(
        self, lane: Lane, jobs: list[Job], given: dict[int, list[int]] | None = None
    ) -> int:
        """Return how many of the jobs host.py gets done."""
        plan = lane.file("plan")
        done = lane.file("done")
        own = list(self.program.command[2:])
        listed = [
            (own + j.arguments, str(j.stdin), str(j.stdout), str(j.record or "")) for j in jobs
        ]
        plan.write_bytes(marshal.dumps((str(self.script), self.modules, listed, given), 2))
        for job in jobs:
            _clear(job)
        host = Program((self.program.command[0], str(HOST)), warm=self.is_warm)
        run = lane.run(host.launch(self.limits, [plan], NO_INPUT, done))
        return 0 if run.failure and not self.modules else done.stat().st_size


def _clear(job: Job) -> None:
    for path in filter(None, (job.stdout, job.record)):
        path.unlink(missing_ok=True)
