"""The points that a solution earns in each group of cases."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from graphlib import TopologicalSorter
from typing import NamedTuple

from ojsuite.core.model import CaseResult, Verdict
from ojsuite.problem.groups import COMBINE, Group

SLACK = 1e-6  # a checker or a label writes points with only so many digits


class Score(NamedTuple):
    group: Group
    points: Fraction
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


def to_fraction(points: float) -> Fraction:
    """Return the fraction that a float stands for, such as 100/3. Those add up with no error."""
    return Fraction(points).limit_denominator(10**9)


def shown(points: float | Fraction) -> str:
    """Points are rounded only here, for a person to read."""
    return f"{round(float(points), 2):.15g}"


def overall_verdict(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the first verdict that is worse than PE, or else the worst."""
    mildness = {Verdict.PE: 1, Verdict.SKIP: 2, Verdict.AC: 3}
    return min(verdicts, key=lambda verdict: mildness.get(verdict, 0), default=Verdict.AC)


def score(root: Group, results: Iterable[CaseResult]) -> Score:
    """The groups may depend on one another in any order, but not in a circle."""
    cases = {result.case.name: result for result in results}
    unchecked = {name for name in cases if cases[name].case.verifier is None}  # any output will do
    groups = {group.name: group for group in root.flat()}
    scores: dict[str, Score] = {}

    def list_earnings(group: Group) -> Iterator[tuple[Verdict, Fraction]]:
        is_shared = group.scoring == "sum"
        sharers = len(group.members) - len(unchecked.intersection(group.members))
        for member in group.members:
            if isinstance(member, Group):
                yield scores[member.name].verdict, scores[member.name].points
            elif is_shared and member in unchecked:
                yield cases[member].verdict, Fraction(0)
            else:
                yield (
                    cases[member].verdict,
                    _count_points(cases[member], group, sharers if is_shared else 1),
                )

    for name in TopologicalSorter({name: g.needs for name, g in groups.items()}).static_order():
        group = groups[name]
        verdict, points = _combine(group, list(list_earnings(group)))
        if any(scores[other].verdict != Verdict.AC for other in group.depends):
            verdict = Verdict.SKIP if verdict == Verdict.AC else verdict
            points = Fraction(0)
        parts = tuple(scores[part.name] for part in group.parts)
        scores[name] = Score(group, points, verdict, parts)
    return scores[root.name]


def _count_points(result: CaseResult, group: Group, sharers: int) -> Fraction:
    finding, stated = result.finding, result.case.points
    if finding.points is not None:
        return to_fraction(finding.points)
    if finding.share is None and finding.verdict != Verdict.AC:
        return to_fraction(group.consolation)
    worth = to_fraction(group.points) / sharers if stated is None else to_fraction(stated)
    return worth if finding.share is None else worth * to_fraction(finding.share)


def _combine(group: Group, earned: list[tuple[Verdict, Fraction]]) -> tuple[Verdict, Fraction]:
    failed = [at for at, (verdict, _) in enumerate(earned) if verdict != Verdict.AC]
    if group.stops and failed:
        earned, failed = earned[: failed[0] + 1], failed[:1]
    is_excused = group.accepts == "always" or (group.accepts == "any" and len(failed) < len(earned))
    verdict = Verdict.AC if is_excused else overall_verdict(verdict for verdict, _ in earned)
    if group.scoring == "pass-fail":
        return verdict, to_fraction(0 if failed else group.points)
    return verdict, COMBINE[group.scoring]([points for _, points in earned] or [Fraction(0)])


def can_score(group: Group, timed_out: frozenset[str]) -> set[str]:
    """Return the cases that could still earn anything, for their group or one that needs it."""
    if group.scoring in ("min", "pass-fail") and not timed_out.isdisjoint(group.members):
        return set()
    return set(group.case_names).union(*(can_score(part, timed_out) for part in group.parts))
