"""Judge one person's solutions, or a whole class's, on a contest's problems."""

from contextlib import suppress
from itertools import product
from pathlib import Path

from ojsuite.core.messages import UNPACKED, JudgeError, deferred, short_path, tr
from ojsuite.core.model import Comparison, Finding, Verdict
from ojsuite.core.process.lane import Lane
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
    Ranked,
    Started,
    Totalled,
)
from ojsuite.service.request import Request, as_operand
from ojsuite.service.session import Session, opened
from ojsuite.tools.contest.data import as_folder, problem_folders_in, under_contest_rules
from ojsuite.tools.contest.entries import desk_in, entry_for, others_in, people_in
from ojsuite.tools.contest.marking import marked, precompile, ranked, unread
from ojsuite.tools.model import Person, Script
from ojsuite.tools.presubmit.hand_in import hand_in

FEWEST_FOR_A_HEADER = 8  # people; it takes about as long as five builds


def contest(
    request: Request, emit: Emit, tests: Path, solutions: Path, is_stdio: bool, ranks: bool = False
) -> int:
    """`ranks` makes a class even of one person."""
    with opened(request, emit) as session:
        tests, new_folder = request.here / tests, session.pool.lane.new_folder
        given, solutions = request.here / solutions, as_folder(request.here / solutions, new_folder)
        problems = [
            session.prepared(under_contest_rules(session.load(folder), is_stdio))
            for folder in problem_folders_in(tests, solutions, new_folder, session.note)
        ]
        names = [problem.name for problem in problems]
        people = people_in(solutions, names, [tests.resolve()])
        if people or ranks:
            return _of_class(session, problems, people or {given.resolve().stem: solutions})
        if sum(bool(desk_in(one, names)) for one in others_in(solutions, names).values()) > 1:
            said = deferred("{folder} has entries itself, so the folders in it are not judged")
            session.note(tr(said, folder=short_path(solutions)))
        emit(Planned([Entry(problem, solutions) for problem in problems]))
        judged = [_judged(session, problem, solutions) for problem in problems]
        emit(Totalled([result for result, _ in judged]))
        for result, toolchain in judged:
            if toolchain is None:
                emit(Explaining(result, has_source=False))
            elif result.exit_code:
                session.explain(result, toolchain)
                emit(Explained(_rerun(request, result)))
        return session.done(max(result.exit_code for result, _ in judged))


def _of_class(session: Session, problems: list[Problem], people: dict[str, Path]) -> int:
    request, pool, names = session.request, session.pool, [problem.name for problem in problems]
    desks: dict[str, Path | str] = {}
    for name, place in people.items():
        try:
            folder = as_folder(place, pool.lane.new_folder)
            desks[name] = desk_in(folder, names) or folder
        except (JudgeError, OSError) as error:
            desks[name] = str(error)
            session.note(str(error))
    _precompile(session, problems[0], [desk for desk in desks.values() if isinstance(desk, Path)])

    def mark(lane: Lane, job: tuple[str, int]) -> tuple[tuple[str, int], Script]:
        desk, problem = desks[job[0]], problems[job[1]]
        if isinstance(desk, str):
            return job, unread(problem, people[job[0]], desk)
        return job, marked(problem, desk, request.here, session.toolchain, request.may_rerun)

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


def _precompile(session: Session, problem: Problem, desks: list[Path]) -> None:
    if len(desks) < FEWEST_FOR_A_HEADER:
        return
    session.progress(tr("preparing the compiler"))
    (file := session.pool.lane.new_folder() / "usual.cpp").write_text("#include <bits/stdc++.h>\n")
    for checked in (False, True)[: 1 + session.request.may_rerun]:
        with suppress(JudgeError):  # each entry will say so
            precompile(session.pool.lane, problem, file, session.toolchain, checked)


def _judged(session: Session, problem: Problem, folder: Path) -> tuple[Result, Toolchain | None]:
    """With the toolchain that builds it again, if there is a source."""
    file, toolchain = entry_for(problem, folder, session.note), None
    if isinstance(file, Result):
        result = file
    else:
        session.emit(Started(Entry(problem, file)))
        _, result, _, toolchain = hand_in(
            session.pool, problem, file, session.toolchain, sites()["noi"], session.emit
        )
    session.emit(Judged(result))
    return result, toolchain


def _rerun(request: Request, result: Result) -> Request | None:
    if UNPACKED in (*result.problem.folder.parts, *result.solution.parts):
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
