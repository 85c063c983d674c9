"""Mark a contest's entries: one of them, or those of a whole class side by side."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.core.process import signals
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause, Cost
from ojsuite.judging.plain import reject
from ojsuite.judging.result import Grading
from ojsuite.locate.plan import Entrant, Handed
from ojsuite.problem.model import Problem
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Error, Judged, Ranked
from ojsuite.service.pipeline import Assignment, explain, grade
from ojsuite.service.session import Session
from ojsuite.tools.contest.compilers import precompile
from ojsuite.tools.contest.ranking import rank, summarise
from ojsuite.tools.contest.rules import spell_files_as
from ojsuite.tools.model import MarkedEntry, Person

FEWEST_FOR_A_HEADER = 8  # With fewer people it saves nothing, as it takes as long as five builds.
Cell = tuple[int, int]  # The numbers of a person and of a problem.


def grade_entry(session: Session, problem: Problem, handed: Handed) -> Grading:
    if handed.fault:
        grading = reject(problem, handed.file, session.toolchain, handed.why)
        session.emit(Judged(grading.result))
        return grading
    return grade(session, Assignment(spell_files_as(handed.file.stem, problem), handed.file))


def mark_class(session: Session, problems: list[Problem], entrants: Sequence[Entrant]) -> int:
    if len(entrants) >= FEWEST_FOR_A_HEADER:
        _prepare_compiler(session, problems[0])
    with signals.held() as stops:  # Ctrl-C must keep those who are finished.
        marks = _mark_all(session, problems, entrants, stops)
        people, unmarked = [], []
        for row, entrant in enumerate(entrants):
            cells = [(row, column) for column in range(len(problems))]
            if all(cell in marks for cell in cells):
                people.append(Person(entrant.name, [marks[cell] for cell in cells]))
            else:
                unmarked.append(entrant.name)
        session.emit(Ranked(rank(people), unmarked))
    if stops:  # Another thread is about to end the process.
        return 128 + stops[0]
    for person in people:
        _report_errors(session, person)
    return session.done(max(entry.result.exit_code for entry in marks.values()))


def _mark_all(
    session: Session, problems: list[Problem], entrants: Sequence[Entrant], stops: list[int]
) -> dict[Cell, MarkedEntry]:
    cells = list(product(range(len(entrants)), range(len(problems))))
    marks: dict[Cell, MarkedEntry] = {}

    def mark(lane: Lane, cell: Cell) -> tuple[Cell, MarkedEntry]:
        row, column = cell
        return cell, _mark_one(session, problems[column], entrants[row].handed[column])

    def mark_the_rest(pool: Pool) -> None:
        for cell, entry in pool.each(mark, [cell for cell in cells if cell not in marks], stops):
            marks[cell] = entry
            session.progress(tr("judged {done} of {total}", done=len(marks), total=len(cells)))

    mark_the_rest(session.pool)
    if any(entry.was_disk_low for entry in marks.values()):
        # One program may have filled the disk for others, so each failure is marked again, alone.
        marks = {cell: entry for cell, entry in marks.items() if not entry.result.exit_code}
        mark_the_rest(session.pool.only(session.pool.lane))
    return marks


def _mark_one(session: Session, problem: Problem, handed: Handed) -> MarkedEntry:
    """It has a pool of its own, so that nothing that a program leaves can reach the next."""
    if handed.fault:
        result = reject(problem, handed.file, session.toolchain, handed.why).result
        return MarkedEntry(result, fault=handed.fault, lack=handed.why)
    pool = Pool(1, session.request.here, native.start_runner)
    silent = session.branch(pool, lambda event: None)
    try:
        with pool:
            grading = grade_entry(silent, problem, handed)
            clues = explain(silent, grading, Cost.ONE_BUILD) if grading.result.exit_code else []
    except (JudgeError, OSError) as error:
        grading, clues = reject(problem, handed.file, session.toolchain, ""), []
        result = grading.result._replace(obstacle=Finding(Verdict.JE, str(error)))
        grading = grading._replace(result=result)  # It keeps its score of 0, for the total.
    causes = [clue for clue in clues if isinstance(clue, Cause)]
    was_disk_low = any(lane.was_disk_low for lane in pool.lanes)
    return MarkedEntry(grading.result, causes, summarise(grading, causes), was_disk_low)


def _report_errors(session: Session, person: Person) -> None:
    for result in (entry.result for entry in person.entries if entry.result.exit_code == 2):
        failures = (one.finding for one in result.cases if one.verdict == Verdict.JE)
        why = next(failures, result.obstacle or Finding(Verdict.JE)).message
        session.emit(Error(JudgeError(f"{person.name}, {result.problem.name}: {why}")))


def _prepare_compiler(session: Session, problem: Problem) -> None:
    session.progress(tr("preparing the compiler"))
    lane, toolchain = session.pool.lane, session.toolchain
    (file := lane.new_folder() / "usual.cpp").write_text("#include <bits/stdc++.h>\n")
    with suppress(JudgeError):  # Each entry will say what is wrong.
        precompile(lane, problem, file, toolchain)
        if session.request.may_rerun:
            precompile(lane, problem, file, toolchain._replace(checked=True))
