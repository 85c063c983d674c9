"""Mark one pupil's entry for one problem, say in a few words why it lacks points, and rank all."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.explain.inquiry import first_cause
from ojsuite.locate.plan import Handed
from ojsuite.problem.judging import not_compiled
from ojsuite.problem.model import Problem
from ojsuite.problem.sites import sites
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.runtime.system.native import native
from ojsuite.tools.contest.rules import spell_files_as
from ojsuite.tools.model import Person, Script
from ojsuite.tools.presubmit.hand_in import hand_in

FAULTS = {
    Verdict.WA: deferred("wrong answer"),
    Verdict.PE: deferred("wrong spacing"),
    Verdict.TLE: deferred("too slow"),
    Verdict.MLE: deferred("too much memory"),
    Verdict.OLE: deferred("too much output"),
    Verdict.RE: deferred("crash"),
    Verdict.CE: deferred("does not compile"),
    Verdict.JE: deferred("not judged"),
}


def marked(
    problem: Problem, handed: Handed, here: Path, toolchain: Toolchain, may_rerun: bool
) -> Script:
    """In a pool of its own, so that nothing that a program does or leaves can reach the next."""
    if handed.fault:
        return Script(not_compiled(problem, handed.file, handed.why), fault=handed.fault)
    file, problem = handed.file, spell_files_as(handed.file.stem, problem)
    pool = Pool(1, here, native.start_runner)
    try:
        with pool:
            _, result, remarks, toolchain = hand_in(
                pool, problem, file, toolchain, sites()["noi"], lambda case: None
            )
            cause = (
                first_cause(pool.lane, result, toolchain, may_rerun) if result.exit_code else None
            )
    except (JudgeError, OSError) as error:
        result = not_compiled(problem, file, "")._replace(obstacle=Finding(Verdict.JE, str(error)))
        remarks, cause = [], None
    fault = tr(FAULTS[result.verdict]) if result.exit_code else ""
    if any(remark.is_fatal for remark in remarks):
        fault = tr("breaks a rule")
    was_disk_low = any(lane.was_disk_low for lane in pool.lanes)
    return Script(result, [cause] if cause else [], (cause and cause.gist) or fault, was_disk_low)


def ranked(people: Iterable[Person]) -> list[Person]:
    """Those with equal points share a place."""
    ordered, first_with = sorted(people, key=lambda person: -person.points), dict[Fraction, int]()
    return [
        person._replace(rank=first_with.setdefault(person.points, place))
        for place, person in enumerate(ordered, 1)
    ]
