"""Try a problem's labelled solutions, whichever format filed them."""

from collections.abc import Callable, Iterator

from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.model import Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.explain.stress.search import Search
from ojsuite.problem.judging import every_case, judge
from ojsuite.problem.labels import SUITE_RULES
from ojsuite.problem.model import Problem, Result, Rule, Submission
from ojsuite.problem.rules import breach
from ojsuite.problem.spec import has_hook, own_helpers
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import Source, Toolchain
from ojsuite.tools.model import Trial

SEEDS = range(1, 101)
HURRY = 0.1  # of the time limit


def trials(
    pool: Pool,
    problem: Problem,
    submissions: list[Submission],
    python: str,
    progress: Callable[[str], None],
) -> Iterator[Trial]:
    if not submissions:
        raise JudgeError(f"{short_path(problem.folder)} has no solution.* and no labelled solution")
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
    is_second_proof = any(rule.is_second_proof for rule in submission.rules)
    if is_second_proof:
        problem = problem.only(case for case in problem.cases if case.name not in problem.large)
    if submission.rules == (SUITE_RULES["time_limit_exceeded"],):
        result = _too_slow(pool, problem, submission.source, Toolchain(python))
    else:
        result = judge(
            pool, problem, submission.source, Toolchain(python), every_case, large_first=True
        )
    if result.obstacle and result.verdict == Verdict.JE:
        return Trial(submission, result, skipped=result.obstacle.message)
    if result.obstacle:
        return Trial(submission, result, "does not compile")
    breaches = (breach(rule, result) for rule in submission.rules)
    trial = Trial(submission, result, next(filter(None, breaches), ""))
    if is_second_proof and not trial.breach and has_hook(problem, "random_input"):
        return _on_random_inputs(pool, trial, python)
    return trial


def _too_slow(pool: Pool, problem: Problem, source: Source, toolchain: Toolchain) -> Result:
    """One time-out proves its label. A later case that earns nothing need only not be wrong."""
    result = judge(pool, problem, source, toolchain, lambda case, timeouts: not timeouts)
    hurried = [
        one.case._replace(limits=one.case.limits._replace(seconds=HURRY * one.case.limits.seconds))
        for one in result.cases
        if one.verdict == Verdict.SKIP
    ]
    rest = judge(pool, result.problem.only(hurried), source, toolchain, every_case).cases
    by_name = {one.case.name: one for one in rest}
    return result._replace(cases=tuple(by_name.get(one.case.name, one) for one in result.cases))


def _on_random_inputs(pool: Pool, trial: Trial, python: str) -> Trial:
    problem = trial.result.problem
    program = build(pool.lane, trial.submission.source, problem.limits, Toolchain(python))
    search = Search(pool, problem, program, own_helpers(pool.lane, problem), [])
    if found := search.first_failure(SEEDS):
        got = f"{found.result.verdict}: {found.result.finding.summary}"
        trial = trial._replace(breach=f"seed {found.seed} of random_input() got {got}")
    return trial._replace(rounds=search.rounds)
