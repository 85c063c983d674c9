"""Does a labelled solution get what its label says?"""

from ojsuite.core.messages import plural, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.judging.result import Result
from ojsuite.judging.scores import SLACK, shown
from ojsuite.problem.labels import Rule, glob_matches


def select_cases(rule: Rule, result: Result) -> list[CaseResult]:
    return [case for case in result.cases if glob_matches(rule.cases or "*", case.case.name)]


def find_breach(rule: Rule, result: Result) -> str | None:
    """Return how the result breaks the rule, if it does."""
    cases = select_cases(rule, result)
    for case in cases:
        if case.verdict not in rule.permitted:
            said = f": {case.finding.summary}" if case.finding.message else ""
            return f"case {case.case.name} got {case.verdict}{said}"
    if rule.required.isdisjoint(case.verdict for case in cases):
        wanted = " or ".join(verdict for verdict in Verdict if verdict in rule.required)
        return tr("none of {cases} got {wanted}", cases=plural(len(cases), "case"), wanted=wanted)
    if not any(rule.message in case.finding.message + case.finding.detail for case in cases):
        return f"the validator never said '{rule.message}'"
    for case in cases:
        seconds = case.case.limits.seconds
        if rule.time_share < 1 and case.cpu_ms > 1000 * seconds * rule.time_share:
            allowed = f"{rule.time_share:.0%} of the time limit of {seconds:g} s"
            return f"it takes {case.cpu_ms} ms, over {allowed}"
    return _find_score_breach(rule, result) if rule.score or rule.is_partial else None


def _find_score_breach(rule: Rule, result: Result) -> str | None:
    total = result.score
    if total is None:
        if rule.score is None:
            return None
        return "its label gives a score, but the problem is judged without one"
    counts = total.verdict == Verdict.AC or (rule.may_fail_groups and total.points > 0)
    is_partial = counts and total.points + SLACK < total.group.points
    if rule.is_partial and not is_partial:
        points = shown(total.points)
        return f"it gets {total.verdict} with {points} points, which is not a partial score"
    if rule.score is None:
        return None
    scores = [total]
    if rule.cases:
        level = [part for part in total.flat()[1:] if part.name.count("/") == rule.cases.count("/")]
        scores = [part for part in level if glob_matches(rule.cases, part.name)]
    low, high = rule.score
    for score in scores:
        if not low - SLACK <= score.points <= high + SLACK:
            where = f" on {score.name}" if rule.cases else ""
            wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            return f"it scores {shown(score.points)}{where}, not {wanted}"
    return None if scores else f"its label gives a score for {rule.cases}, which is no group"
