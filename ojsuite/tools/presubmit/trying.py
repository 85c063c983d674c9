"""Try a solution that has passed under the conditions in which sites differ from us."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from ojsuite.core.case import with_clean_input
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes import crash, memory, unset
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one
from ojsuite.judging.checked import grade_checked
from ojsuite.judging.plain import Options
from ojsuite.judging.result import Grading, Remark
from ojsuite.judging.site.graders import choose_home_toolchain
from ojsuite.judging.traces import RECURSION
from ojsuite.problem.model import Problem
from ojsuite.problem.sites import rules_of
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import Toolchain

MOST_CASES, MOST_BYTES = 8, 1 << 16  # that are tried with other line ends


def start_trials(pool: Pool, problem: Problem, file: Path, toolchain: Toolchain) -> None:
    """While a C or C++ source is judged, start the builds that `try_as_site` will need."""
    language = language_of(file)
    if not language or language.key not in ("c", "cpp"):
        return
    at_home = choose_home_toolchain(pool, problem, file, toolchain)
    checked = at_home._replace(checked=True)
    with_junk = at_home._replace(probe=(*at_home.probe, unset.PATTERN))
    for one in (checked, with_junk):
        pool.beside(
            partial(build, source=problem.source_of(file), limits=problem.limits, toolchain=one)
        )


def try_as_site(pool: Pool, grading: Grading) -> Iterator[Remark]:
    """A trial that cannot be made is a warning too, since silence would mean that it passed."""
    suspect = Suspect(grading, grading.result.cases[0])
    trials = [_try_other_line_ends, _try_small_java_stack]
    if suspect.is_c_or_cpp:
        trials += [_add_up_globals, _try_checked_build, _try_junk_in_variables]
    for trial in trials:
        try:
            yield from trial(pool, suspect)
        except JudgeError as error:
            yield Remark(tr("one check was not made: {obstacle}", obstacle=error.args[0]))


def _try_checked_build(pool: Pool, suspect: Suspect) -> Iterator[Remark]:
    grading = grade_checked(
        pool, suspect.problem, suspect.result.solution, Options(suspect.toolchain)
    )
    result = grading.result
    failures = sorted(result.failures, key=lambda failure: failure.input_bytes)
    causes = (crash.find_own_trace(pool, Suspect(grading, failure)) for failure in failures)
    found = next(filter(None, causes), None)
    # The checked build's frames are larger, so its stack may overflow where the site's does not.
    if found and found.file and found.message != tr(RECURSION):
        message = tr(
            "on case {case}, {fault}; it passed only by luck", case=found.case, fault=found.message
        )
        yield Remark(message, True, f"{short_path(found.file)}:{found.line}")
    elif failure := result.leading_failure:
        raise JudgeError(
            tr(
                "case {case} got {verdict} in the checked build",
                case=failure.case.name,
                verdict=failure.verdict,
            )
        )


def _try_junk_in_variables(pool: Pool, suspect: Suspect) -> Iterator[Remark]:
    program = unset.build_filled(pool.lane, suspect, unset.PATTERN)
    failure = _find_failure(pool, suspect, program, suspect.result.cases)
    if failure and failure.verdict in (Verdict.WA, Verdict.RE):
        message = tr(
            "a variable is read before it is set: case {case} fails unless it happens to hold 0",
            case=failure.case.name,
        )
        yield Remark(message, True)


def _add_up_globals(pool: Pool, suspect: Suspect) -> Iterator[Remark]:
    """Pages that are never touched cost nothing here."""
    if excess := memory.measure_excess(pool.lane, suspect, suspect.problem.limits.memory_mb):
        message = tr(
            "the global arrays take {total:.0f} MB, of which `{name}` has {size:.0f}; "
            "a site may count all that against the limit of {limit:g} MB",
            **excess,
        )
        yield Remark(message)


def _try_small_java_stack(pool: Pool, suspect: Suspect) -> Iterator[Remark]:
    if not suspect.language or suspect.language.key not in ("java", "kotlin"):
        return
    megabytes = min(rules_of(suspect.problem.site).java_stack_mb, suspect.problem.limits.memory_mb)
    limits = suspect.problem.limits._replace(stack_mb=megabytes)
    program = build(pool.lane, suspect.source, limits, suspect.toolchain)
    failure = _find_failure(pool, suspect, program, suspect.result.cases)
    if failure and "StackOverflowError" in failure.stderr:
        message = tr(
            "the site's stack may be only {megabytes} MB, which case {case} overflows; "
            'recurse in a `new Thread(null, task, "", 1 << 28)`',
            megabytes=megabytes,
            case=failure.case.name,
        )
        yield Remark(message)


def _try_other_line_ends(pool: Pool, suspect: Suspect) -> Iterator[Remark]:
    """We clean a test before the program reads it, and sites do not."""
    cases = sorted(suspect.result.cases, key=lambda one: one.input_bytes > MOST_BYTES)
    cases = [one for one in cases[:MOST_CASES] if one.input_bytes <= MOST_BYTES] or cases[:1]
    if suspect.problem.is_interactive:
        return
    program = suspect.build(pool.lane)
    if failure := _find_failure(
        pool, suspect, program, cases, lambda text: text.replace(b"\n", b"\r\n")
    ):
        message = tr(
            "a test on the site may end its lines with CRLF (\\r\\n), "
            "and then case {case} gets {verdict}",
            case=failure.case.name,
            verdict=failure.verdict,
        )
        yield Remark(message)
    if failure := _find_failure(
        pool, suspect, program, cases, lambda text: text.removesuffix(b"\n")
    ):
        message = tr(
            "a test on the site may have no final newline, and then case {case} gets {verdict}",
            case=failure.case.name,
            verdict=failure.verdict,
        )
        yield Remark(message)


def _find_failure(
    pool: Pool,
    suspect: Suspect,
    program: Program,
    cases: Sequence[CaseResult],
    change: Callable[[bytes], bytes] | None = None,
) -> CaseResult | None:
    """`change` is made to each input."""
    failures: dict[int, CaseResult] = {}

    def judge(lane: Lane, index: int) -> None:
        case, given = cases[index].case, None
        if change:
            given = lane.file("changed.in")
            given.write_bytes(change(with_clean_input(lane, case).input.read_bytes()))
        result = judge_one(lane, program, case, given)
        if result.verdict != Verdict.AC:
            failures[index] = result

    list(pool.each(judge, (index for index in range(len(cases)) if not failures)))
    return failures[min(failures)] if failures else None
