"""Add up the points of a solution, group by group."""

from collections.abc import Iterable
from graphlib import TopologicalSorter

from ojsuite.groups import COMBINE, Group
from ojsuite.model import CaseResult, Score, Verdict


def score(root: Group, results: Iterable[CaseResult]) -> Score:
    """The groups may depend on one another in any order, but not in a circle."""
    cases = {result.case.name: result for result in results}
    groups = {group.name: group for group in root.flat()}
    scores: dict[str, Score] = {}

    def of_member(group: Group, member: str | Group) -> tuple[Verdict, float]:
        if isinstance(member, Group):
            return scores[member.name].verdict, scores[member.name].points
        finding, worth = cases[member].finding, cases[member].case.points
        if worth is None:
            worth = group.points / (len(group.members) if group.scoring == "sum" else 1)
        if finding.points is not None:
            return finding.verdict, finding.points
        if finding.share is not None:
            return finding.verdict, worth * finding.share
        return finding.verdict, worth if finding.verdict == Verdict.AC else group.consolation

    for name in TopologicalSorter({name: g.needs for name, g in groups.items()}).static_order():
        group = groups[name]
        verdict, points = _combined(group, [of_member(group, member) for member in group.members])
        if any(scores[other].verdict != Verdict.AC for other in group.depends):
            verdict = Verdict.SKIP if verdict == Verdict.AC else verdict
            points = 0
        parts = tuple(scores[part.name] for part in group.parts)
        scores[name] = Score(group, round(points, 9), verdict, parts)
    return scores[root.name]


def _combined(group: Group, earned: list[tuple[Verdict, float]]) -> tuple[Verdict, float]:
    failed = [at for at, (verdict, _) in enumerate(earned) if verdict != Verdict.AC]
    if group.stops and failed:
        earned, failed = earned[: failed[0] + 1], failed[:1]
    is_excused = group.accepts == "always" or (group.accepts == "any" and len(failed) < len(earned))
    verdict = earned[failed[0]][0] if failed and not is_excused else Verdict.AC
    if group.scoring == "pass-fail":
        return verdict, 0 if failed else group.points
    return verdict, COMBINE[group.scoring]([points for _, points in earned] or [0])


def can_score(group: Group, timed_out: frozenset[str]) -> set[str]:
    """The cases that could still earn anything, for their own group or one that waits on it."""
    if group.scoring in ("min", "pass-fail") and not timed_out.isdisjoint(group.members):
        return set()
    own = {member for member in group.members if isinstance(member, str)}
    return own.union(*(can_score(part, timed_out) for part in group.parts))
