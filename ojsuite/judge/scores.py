"""Add up the points of a solution, group by group."""

from collections.abc import Iterable

from ojsuite.model import COMBINE, CaseResult, Group, Score, Verdict


def score(root: Group, results: Iterable[CaseResult]) -> Score:
    """The groups may depend on one another in any order, but not in a circle."""
    cases = {result.case.name: result for result in results}
    groups = {group.name: group for group in root.flat()}
    scores: dict[str, Score] = {}

    def of_case(group: Group, name: str) -> tuple[Verdict, float]:
        finding, worth = cases[name].finding, cases[name].case.points
        if worth is None:
            worth = group.points / (len(group.members) if group.scoring == "sum" else 1)
        if finding.points is not None:
            return finding.verdict, finding.points
        if finding.share is not None:
            return finding.verdict, worth * finding.share
        return finding.verdict, worth if finding.verdict == Verdict.AC else group.consolation

    def of_group(group: Group) -> Score:
        if group.name not in scores:
            parts = tuple(of_group(member) for member in group.members if isinstance(member, Group))
            earned = [
                of_case(group, member) if isinstance(member, str) else _earned(scores[member.name])
                for member in group.members
            ]
            verdict, points = _combined(group, earned)
            if any(of_group(groups[name]).verdict != Verdict.AC for name in group.depends):
                verdict = Verdict.SKIP if verdict == Verdict.AC else verdict
                points = 0
            scores[group.name] = Score(group, round(points, 9), verdict, parts)
        return scores[group.name]

    return of_group(root)


def _earned(score: Score) -> tuple[Verdict, float]:
    return score.verdict, score.points


def _combined(group: Group, earned: list[tuple[Verdict, float]]) -> tuple[Verdict, float]:
    failed = [at for at, (verdict, _) in enumerate(earned) if verdict != Verdict.AC]
    if group.stops and failed:
        earned, failed = earned[: failed[0] + 1], failed[:1]
    is_excused = group.accepts == "always" or (group.accepts == "any" and len(failed) < len(earned))
    verdict = earned[failed[0]][0] if failed and not is_excused else Verdict.AC
    if group.scoring == "pass-fail":
        return verdict, 0 if failed else group.points
    return verdict, COMBINE[group.scoring]([points for _, points in earned] or [0])


def can_score(group: Group, case: str, timed_out: set[str]) -> bool:
    """Could the case still earn anything, for its own group or for one that waits on it?"""
    if group.scoring in ("min", "pass-fail") and not timed_out.isdisjoint(group.members):
        return False
    return any(
        member == case if isinstance(member, str) else can_score(member, case, timed_out)
        for member in group.members
    )
