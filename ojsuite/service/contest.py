"""Judge one person's solutions, or a whole class's, on a contest's problems."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from ojsuite.core.messages import UNPACKED, JudgeError, tr
from ojsuite.core.model import Comparison, Finding, Verdict
from ojsuite.core.process import signals
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.locate.contest import plan_contest
from ojsuite.locate.people import readable
from ojsuite.locate.plan import Entrant, Handed
from ojsuite.problem.judging import not_compiled
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.sites import sites
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.service.events import (
    Emit,
    Entry,
    Error,
    Explained,
    Explaining,
    Judged,
    Planned,
    PlanShown,
    Ranked,
    Started,
    Totalled,
)
from ojsuite.service.request import Request, as_operand
from ojsuite.service.session import Session, opened
from ojsuite.tools.contest.compilers import note_compilers, precompile
from ojsuite.tools.contest.marking import marked, ranked
from ojsuite.tools.contest.rules import spell_files_as, under_contest_rules
from ojsuite.tools.model import Person, Script
from ojsuite.tools.presubmit.hand_in import hand_in

FEWEST_FOR_A_HEADER = 8  # people; it takes about as long as five builds
Job = tuple[int, int]  # the places of a person and of a problem


def contest(
    request: Request, emit: Emit, tests: Path, solutions: Path, is_stdio: bool, ranks: bool = False
) -> int:
    """`ranks` makes a class even of one person."""
    with opened(request, emit) as session:

        def read(folder: Path, judged: list[Path], loose: frozenset[Path]) -> Problem:
            return under_contest_rules(session.load(folder, judged, loose=loose), is_stdio)

        tests, solutions = request.here / tests, request.here / solutions
        plan = plan_contest(tests, solutions, read, session.pool.lane.new_folder, session.settings)
        if request.is_dry_run:
            return session.show_only(plan)
        emit(PlanShown(session.preview(plan), is_in_full=False))
        problems = [session.prepared(job.problem) for job in plan.jobs]
        files = [one.file for person in plan.people for one in person.handed if not one.fault]
        for note in note_compilers(session.pool.lane, files, session.toolchain):
            session.note(note)
        name, handed = plan.people[0]
        if name or ranks:
            people = plan.people if name else [Entrant(readable(solutions.resolve().stem), handed)]
            return _of_class(session, problems, people)
        emit(Planned([Entry(problem, solutions) for problem in problems]))
        judged = [_judged(session, *pair) for pair in zip(problems, handed, strict=True)]
        emit(Totalled([result for result, _ in judged], session.seconds))
        for result, toolchain in judged:
            if toolchain is None:
                emit(Explaining(result, has_source=False))
            elif result.exit_code:
                session.explain(result, toolchain)
                emit(Explained(_rerun(request, result)))
        return session.done(max(result.exit_code for result, _ in judged))


def _of_class(session: Session, problems: list[Problem], entrants: Sequence[Entrant]) -> int:
    request, pool = session.request, session.pool
    if len(entrants) >= FEWEST_FOR_A_HEADER:
        _precompile(session, problems[0])
    jobs = list(product(range(len(entrants)), range(len(problems))))
    scripts: dict[Job, Script] = {}

    def mark(lane: Lane, job: Job) -> tuple[Job, Script]:
        handed, problem = entrants[job[0]].handed[job[1]], problems[job[1]]
        return job, marked(problem, handed, request.here, session.toolchain, request.may_rerun)

    def mark_the_rest(pool: Pool, stops: list[int]) -> None:
        for job, script in pool.each(mark, [job for job in jobs if job not in scripts], stops):
            scripts[job] = script
            session.progress(tr("judged {done} of {total}", done=len(scripts), total=len(jobs)))

    with signals.held() as stops:  # so that Ctrl-C keeps those who are finished
        mark_the_rest(pool, stops)
        if any(script.was_disk_low for script in scripts.values()):
            # One program may have filled the disk for others, so each failure is marked alone.
            scripts = {job: one for job, one in scripts.items() if not one.result.exit_code}
            mark_the_rest(pool.only(pool.lane), stops)
        people, unmarked = [], []
        for place, entrant in enumerate(entrants):
            own = [scripts[place, i] for i in range(len(problems)) if (place, i) in scripts]
            if len(own) == len(problems):
                people.append(Person(entrant.name, own))
            else:
                unmarked.append(entrant.name)
        session.emit(Ranked(ranked(people), unmarked))
    if stops:  # another thread is about to end the process
        return 128 + stops[0]
    for person in people:
        for result in (one.result for one in person.scripts if one.result.exit_code == 2):
            failures = (one.finding for one in result.cases if one.verdict == Verdict.JE)
            why = next(failures, result.obstacle or Finding(Verdict.JE)).message
            session.emit(Error(JudgeError(f"{person.name}, {result.problem.name}: {why}")))
    return session.done(max(script.result.exit_code for script in scripts.values()))


def _precompile(session: Session, problem: Problem) -> None:
    session.progress(tr("preparing the compiler"))
    (file := session.pool.lane.new_folder() / "usual.cpp").write_text("#include <bits/stdc++.h>\n")
    with suppress(JudgeError):  # each entry will say so
        precompile(session.pool.lane, problem, file, session.toolchain)
        if session.request.may_rerun:
            precompile(session.pool.lane, problem, file, session.toolchain._replace(checked=True))


def _judged(session: Session, problem: Problem, handed: Handed) -> tuple[Result, Toolchain | None]:
    """With the toolchain that builds it again, if there is a source."""
    file, toolchain = handed.file, None
    if handed.fault:
        result = not_compiled(problem, file, handed.why)
    else:
        problem = spell_files_as(file.stem, problem)
        session.emit(Started(Entry(problem, file)))
        _, result, _, toolchain = hand_in(
            session.pool, problem, file, session.toolchain, sites()["noi"], session.emit
        )
    session.emit(Judged(result))
    return result, toolchain


def _rerun(request: Request, result: Result) -> Request | None:
    folder, failure = result.problem.folder, result.leading_failure
    is_loose = failure and folder.parent == failure.case.input.parent
    if is_loose or UNPACKED in (*folder.parts, *result.solution.parts):
        return None
    blank, settings = result.problem.blank, dict(request.settings)
    if blank.input_file:
        settings.update(input_file=blank.input_file, output_file=blank.output_file)
    for mode in ("lines", "tokens"):
        if blank.verifier == Comparison(mode):
            settings.update(compare=mode)
    name = as_operand(result.problem.folder)
    return request._replace(
        problem=name, solutions=(result.solution,), settings=settings, is_as_contest=True
    )
