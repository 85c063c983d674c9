"""The plan, as `--dry-run` prints it, and in short at the start of a contest."""

from collections.abc import Iterator

from ojsuite.core.messages import deferred, plural, short_path, tr
from ojsuite.course.pages import limits_of
from ojsuite.locate.plan import Plan, note_misfits
from ojsuite.problem.model import Problem
from ojsuite.report.layout import Line, Span, aligned
from ojsuite.report.quoting import labelled


def plan_lines(plan: Plan, is_in_full: bool, width: int) -> Iterator[Line]:
    rows = aligned([_row(job.problem, is_broken=bool(job.error)) for job in plan.jobs])
    for row, job in zip(rows, plan.jobs, strict=True):
        yield row
        if is_in_full and not job.error:
            names = ", ".join(case.name for case in job.problem.cases)
            yield from labelled(tr("cases: "), names, width)
            yield from labelled(tr("solutions: "), ", ".join(map(short_path, job.solutions)), width)
        for note in (*note_misfits(job.problem), *(job.problem.notes if is_in_full else ())):
            yield from labelled(tr("note: "), note, width)
    for person in plan.people if is_in_full else ():
        if person.name:
            yield [Span(person.name, "bold")]
        for job, handed in zip(plan.jobs, person.handed, strict=True):
            yield from labelled(
                f"{job.problem.name}: ", handed.why or short_path(handed.file), width
            )
    said = deferred("plan: {problems}")
    if len(plan.people) > 1:
        said = deferred("plan: {problems}, for {count} people")
    elif plan.people:
        said = deferred("plan: {problems}, for 1 person")
    total = tr(said, problems=plural(len(plan.jobs), "problem"), count=len(plan.people))
    yield [Span(total, "bold")]


def _row(problem: Problem, is_broken: bool) -> Line:
    name = Span(problem.name, "bold")
    if is_broken:
        return [name, Span(tr("cannot be judged"), "red"), "", ""]
    limits = " / ".join(dict.fromkeys(limits_of(case.limits) for case in problem.cases))
    if problem.timed:
        limits = tr("{memory:g} MB, and a time to be measured", memory=problem.limits.memory_mb)
    files = ", ".join(filter(None, [problem.blank.input_file, problem.blank.output_file]))
    return [name, plural(len(problem.cases), "case"), limits, files]
