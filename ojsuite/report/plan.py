"""The plan, as `--dry-run` prints it, and in short at the start of a contest."""

from collections.abc import Iterator

from ojsuite.core.messages import deferred, plural, short_path, tr
from ojsuite.course.pages import limits_of
from ojsuite.locate.plan import Job, note_misfits
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.report.layout import Line, Span, aligned
from ojsuite.report.quoting import labelled
from ojsuite.service.events import PlanShown


def plan_lines(shown: PlanShown, width: int) -> Iterator[Line]:
    plan, problems, is_in_full = shown
    pairs = list(zip(plan.jobs, problems, strict=True))
    for row, (job, problem) in zip(aligned([_row(*pair) for pair in pairs]), pairs, strict=True):
        yield row
        if not problem:
            continue
        if is_in_full:
            names = ", ".join(case.name for case in problem.cases)
            yield from labelled(tr("cases: "), names, width)
            yield from labelled(tr("solutions: "), ", ".join(map(short_path, job.solutions)), width)
        for note in (*note_misfits(problem), *(problem.notes if is_in_full else ())):
            yield from labelled(tr("note: "), note, width)
    for person in plan.people if is_in_full else ():
        if person.name:
            yield [Span(person.name, "bold")]
        for job, handed in zip(plan.jobs, person.handed, strict=True):
            yield from labelled(
                f"{job.package.id.name}: ", handed.why or short_path(handed.file), width
            )
    said = deferred("plan: {problems}")
    if len(plan.people) > 1:
        said = deferred("plan: {problems}, for {count} people")
    elif plan.people:
        said = deferred("plan: {problems}, for 1 person")
    total = tr(said, problems=plural(len(plan.jobs), "problem"), count=len(plan.people))
    yield [Span(total, "bold")]


def _row(job: Job, problem: Problem | None) -> Line:
    name = Span(job.package.id.name, "bold")
    if not problem:
        return [name, Span(tr("cannot be judged"), "red"), "", ""]
    limits = " / ".join(dict.fromkeys(limits_of(case.limits) for case in problem.cases))
    if isinstance(job.package, Package) and job.package.time_rule:
        limits = tr("{memory:g} MB, and a time to be measured", memory=problem.limits.memory_mb)
    files = ", ".join(
        filter(None, [problem.default_case.input_file, problem.default_case.output_file])
    )
    return [name, plural(len(problem.cases), "case"), limits, files]
