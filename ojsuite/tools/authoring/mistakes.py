"""Store how each wrong solution fails, so that no pupil has to wait for it to be run."""

from collections.abc import Sequence

from ojsuite.core.messages import short_path
from ojsuite.core.process.pool import Pool
from ojsuite.importers.layout import MISTAKES, testdata_of
from ojsuite.judging.mistakes import digest_failures, give_time, has_digests, make_key, read_digests
from ojsuite.judging.plain import Options, judge_source
from ojsuite.problem.labels import Submission
from ojsuite.problem.model import Problem
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.tools.model import Trial


def store_digests(
    pool: Pool, problem: Problem, submissions: Sequence[Submission], python: str
) -> None:
    problem, lines = problem.without_hints().with_each_case(give_time), []
    options = Options(Toolchain(python), starts_with_large=True, digests_failures=True)
    for submission in submissions:
        result = judge_source(pool, problem, submission.source, options).result
        if has_digests(result.cases):
            key, digest = make_key(result.solution, result.cases), digest_failures(result.cases)
            lines.append(f"{key} {digest} {result.solution.name}\n")
    if lines and (testdata := testdata_of(problem.folder)):
        (testdata / MISTAKES).write_bytes("".join(lines).encode(errors="replace"))


def check_digest(trial: Trial) -> str:
    """Return what to say if the solution does not fail as was stored. No verdict depends on it."""
    result, name = trial.result, short_path(trial.result.solution)
    if not is_wrong(trial.submission) or not has_digests(result.cases):
        return ""
    stored = read_digests(result.problem.folder).get(make_key(result.solution, result.cases))
    if stored is None:
        return f"how {name} fails is not stored, so reports are slower; run `generate`"
    if stored != digest_failures(result.cases):
        return f"{name} fails otherwise than at `generate`, so its mistake may not be recognised"
    return ""


def is_wrong(submission: Submission) -> bool:
    return submission.label == "wrong_answer" and submission.source.path.is_file()
