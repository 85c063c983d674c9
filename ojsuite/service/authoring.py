"""Write a suite's tests, and prove them and the labelled solutions."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from ojsuite.core.folders import named
from ojsuite.core.messages import JudgeError, plural, short_path
from ojsuite.importers.layout import (
    is_installed,
    problem_served_by,
    suite_of,
    testdata_of,
    whole_suite,
)
from ojsuite.locate.plan import expand
from ojsuite.locate.reading import describe, read_submissions
from ojsuite.locate.words import find_problems, is_solution
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import ProblemId
from ojsuite.service.events import Emit, Error, Faulted, Said, Verifying
from ojsuite.service.preparing import make_and_tell, prepare, read
from ojsuite.service.request import Request
from ojsuite.service.session import Session, open_session
from ojsuite.service.side_by_side import for_each
from ojsuite.tools.authoring.audit import audit, find_orphans
from ojsuite.tools.authoring.generate import (
    check_seeding,
    install_tests,
    make_tests,
    refuse_disagreement,
)
from ojsuite.tools.authoring.mistakes import check_digest, is_wrong, store_digests
from ojsuite.tools.authoring.pictures import sample_pictures
from ojsuite.tools.authoring.verify import try_submissions
from ojsuite.tools.model import Fault


def generate(request: Request, emit: Emit) -> int:
    with open_session(request, emit) as session:
        name, python, made = request.problem, session.toolchain.python, {}
        pictures: dict[Path, str] = {}
        for folder in [session.names.problem(name)] if name else whole_suite(request.here):
            target = testdata_of(folder)
            if is_installed(folder):
                raise JudgeError("the installed problems are read-only; work in a clone, or `new`")
            if target and named(folder, "spec.py"):
                session.progress(f"making the tests of {folder.name}")
                problem = make_problem(describe(folder))
                made[target] = make_tests(session.pool, problem, python)
                refuse_disagreement(session.pool, problem, made[target], python)
                if advice := check_seeding(session.pool.lane, problem):
                    session.note(f"{short_path(folder / 'spec.py')} {advice}")
                pictures |= sample_pictures(session.pool.lane, folder)
            elif name:
                raise JudgeError(f"{short_path(folder)} is not a suite's problem with a spec.py")
            else:
                session.note(f"{folder.name} has no spec.py, so its tests are left as they are")
        for target, tests in made.items():  # only once nothing is left to fail
            dropped = install_tests(tests, target)
            count = plural(len(list(tests.glob("*.in"))), "case")
            removed = f"; removed {', '.join(dropped)}" if dropped else ""
            emit(Said(f"{short_path(target)}: {count}{removed}"))
        for file, picture in pictures.items():
            file.write_bytes(picture.encode())
        for folder in filter(None, map(problem_served_by, made)):
            _store_mistakes(session, folder)
        return session.done(0)


def _store_mistakes(session: Session, folder: Path) -> None:
    submissions = [one for one in read_submissions(folder, solutions=()) if is_wrong(one)]
    if not submissions:
        return
    session.progress(f"judging the wrong solutions of {folder.name}")
    try:
        problem = make_problem(prepare(session, read(session, folder)))
        store_digests(session.pool, problem, submissions, session.toolchain.python)
    except JudgeError as error:  # The tests are written, and work without these digests.
        session.note(f"the wrong solutions of {folder.name} were not judged: {error.args[0]}")


def verify(request: Request, emit: Emit) -> int:
    with open_session(request, emit) as session:
        named = find_problems(session.names, request.words)
        places = dict.fromkeys(task.place for task in expand(named, request.changed_since))
        code = max(for_each(session, partial(_verify_one, places), list(places)), default=0)
        for suite in filter(None, {suite_of(place) for place in places}):
            if faults := list(find_orphans(suite)):
                emit(Faulted(faults))
                code = max(code, 1)
        return session.done(code)


def _verify_one(places: Collection[Path], session: Session, place: Path) -> int:
    pool, python, faults, code = session.pool, session.toolchain.python, list[Fault](), 0
    problem, is_generated = None, suite_of(place) and named(place, "spec.py")
    try:
        package = prepare(session, read(session, place, places))
        submissions = read_submissions(package.folder, package.solutions)
        problem = make_and_tell(session, package)
        session.emit(Verifying(problem.id, problem, submissions))
        session.progress("checking the tests")
        for fault in audit(pool, package, problem, python, session.note):
            faults.append(fault)
        for trial in try_submissions(pool, problem, submissions, python, session.progress):
            session.emit(trial)
            if trial.result.obstacle and trial.skipped and is_solution(trial.result.solution):
                words = "cannot be run here; install what it needs, or add it to `ignore`"
                faults.append(Fault(trial.result.solution, words))
                code = 2
            if trial.breach:
                faults.append(Fault(trial.result.solution, f"fails its label: {trial.breach}"))
                code = max(code, trial.result.exit_code)
            elif is_generated and (doubt := check_digest(trial)):
                session.note(doubt)
    except JudgeError as error:
        if problem is None:
            session.emit(Verifying(ProblemId(place.name, place)))
        session.emit(Error(error))
        faults.append(Fault(place, f"cannot be verified: {error.args[0]}"))
        code = 2
    session.emit(Faulted(faults))
    return max(code, 1 if faults else 0)
