"""Judge one person's solutions, or a whole class's, on a contest's problems."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from ojsuite.core.messages import UNPACKED, JudgeError, tr
from ojsuite.core.model import Comparison, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.locate.contest import plan_contest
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
from ojsuite.tools.contest.marking import marked, precompile, ranked
from ojsuite.tools.contest.rules import spell_files_as, under_contest_rules
from ojsuite.tools.model import Person, Script
from ojsuite.tools.presubmit.hand_in import hand_in

FEWEST_FOR_A_HEADER = 8  # people; it takes about as long as five builds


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
        name, handed = plan.people[0]
        if name or ranks:
            people = plan.people if name else [Entrant(solutions.resolve().stem, handed)]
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
    request, pool, names = session.request, session.pool, [problem.name for problem in problems]
    people = {entrant.name: entrant.handed for entrant in entrants}
    if len(people) >= FEWEST_FOR_A_HEADER:
        _precompile(session, problems[0])

    def mark(lane: Lane, job: tuple[str, int]) -> tuple[tuple[str, int], Script]:
        handed, problem = people[job[0]][job[1]], problems[job[1]]
        return job, marked(problem, handed, request.here, session.toolchain, request.may_rerun)

    jobs, scripts = list(product(people, range(len(problems)))), {}
    for job, script in pool.each(mark, jobs):
        scripts[job] = script
        session.progress(tr("judged {done} of {total}", done=len(scripts), total=len(jobs)))
    rows = (Person(name, [scripts[name, i] for i in range(len(problems))]) for name in people)
    session.emit(Ranked(ranked(rows)))
    for (name, i), script in scripts.items():
        if script.result.exit_code == 2:
            failures = (one.finding for one in script.result.cases if one.verdict == Verdict.JE)
            why = next(failures, script.result.obstacle or Finding(Verdict.JE)).message
            session.emit(Error(JudgeError(f"{name}, {names[i]}: {why}")))
    return session.done(max(script.result.exit_code for script in scripts.values()))


def _precompile(session: Session, problem: Problem) -> None:
    session.progress(tr("preparing the compiler"))
    (file := session.pool.lane.new_folder() / "usual.cpp").write_text("#include <bits/stdc++.h>\n")
    for checked in (False, True)[: 1 + session.request.may_rerun]:
        with suppress(JudgeError):  # each entry will say so
            precompile(session.pool.lane, problem, file, session.toolchain, checked)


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
    if blank.verifier == Comparison("lines"):
        settings.update(compare="lines")
    name = as_operand(result.problem.folder)
    return request._replace(
        problem=name, solutions=(result.solution,), settings=settings, is_as_contest=True
    )
