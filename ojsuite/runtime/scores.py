"""The groups in which cases are scored, and the points that a solution earns in each."""

from collections.abc import Callable, Iterable
from graphlib import TopologicalSorter
from typing import NamedTuple

from ojsuite.core.model import CaseResult, Verdict

SLACK = 1e-6  # points that differ by less are equal
COMBINE: dict[str, Callable[[list[float]], float]] = {
    "min": min,
    "max": max,
    "sum": sum,
    "avg": lambda points: sum(points) / len(points),
}


class Group(NamedTuple):
    """Cases, by name, and smaller groups, that are scored together."""

    name: str
    members: tuple["str | Group", ...]
    points: float  # infinite if there is no most
    scoring: str = "min"  # a key of COMBINE, or "pass-fail"
    depends: tuple[str, ...] = ()
    # The rest is for legacy Kattis packages.
    stops: bool = False  # nothing counts after its first failure
    accepts: str = "all"  # it passes if "all" or "any" of its members do, or "always"
    consolation: float = 0  # for a failed case

    @property
    def parts(self) -> list["Group"]:
        return [member for member in self.members if isinstance(member, Group)]

    @property
    def needs(self) -> list[str]:
        """The groups that must be scored before it."""
        return [*self.depends, *(part.name for part in self.parts)]

    def flat(self) -> list["Group"]:
        return [self, *(lower for part in self.parts for lower in part.flat())]


class Score(NamedTuple):
    group: Group
    points: float
    verdict: Verdict
    parts: tuple["Score", ...] = ()  # of its smaller groups

    @property
    def name(self) -> str:
        return self.group.name

    def flat(self) -> list["Score"]:
        return [self, *(score for part in self.parts for score in part.flat())]

    @property
    def subtasks(self) -> list["Score"]:
        """The groups that hold cases themselves, but for samples that earn nothing."""
        return [
            score
            for score in self.flat()
            if len(score.parts) < len(score.group.members)
            and (score.group.points or score.group.name != "sample")
        ]

    @property
    def is_short(self) -> bool:
        return self.points + SLACK < self.group.points < float("inf")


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
