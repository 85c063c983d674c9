"""Try a problem's labelled solutions, whichever format filed them."""

from collections.abc import Callable, Iterator

from ojsuite.judge.solution import judge
from ojsuite.model import JudgeError, Problem, Result, Rule, Submission, Trial, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.program import Toolchain
from ojsuite.text import short_path
from ojsuite.tools.authoring.rules import breach


def trials(
    pool: Pool,
    problem: Problem,
    submissions: list[Submission],
    python: str,
    progress: Callable[[str], None],
) -> Iterator[Trial]:
    if not submissions:
        raise JudgeError(f"{short_path(problem.folder)} has no submissions/ to verify")
    is_proved = False
    for submission in submissions:
        progress(f"judging {submission.source.path.name}")
        trial = _trial(pool, problem._replace(hinter=None), submission, python)
        is_right = submission.label == "accepted" or any(map(_wants_ac, submission.rules))
        is_proved |= is_right and not trial.skipped
        yield trial
    if not is_proved:
        lack = f"no accepted solution of {problem.name} could be run"
        raise JudgeError(f"{lack}, so nothing is proved")


def _wants_ac(rule: Rule) -> bool:
    return rule.permitted == {Verdict.AC} and rule.cases in ("", "*")


def _trial(pool: Pool, problem: Problem, submission: Submission, python: str) -> Trial:
    if not submission.rules:
        nothing = Result(problem, submission.source.path)
        return Trial(submission, nothing, skipped=f"there is no rule for {submission.label}")
    result = judge(pool, problem, submission.source, Toolchain(python), run_all=True)
    if result.obstacle and result.verdict == Verdict.JE:
        return Trial(submission, result, skipped=result.obstacle.message)
    if result.obstacle:
        return Trial(submission, result, "does not compile")
    breaches = (breach(rule, result) for rule in submission.rules)
    return Trial(submission, result, next(filter(None, breaches), ""))
