"""The groups in which cases are scored: subtasks, and the total above them."""

import math
from collections.abc import Callable, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from ojsuite.core.messages import JudgeError

TOTAL = "*"  # The top group has this name, which no subtask may have.
# Each of these takes floats or fractions.
COMBINE: dict[str, Callable[[list[Any]], Any]] = {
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
    def case_names(self) -> list[str]:
        return [member for member in self.members if isinstance(member, str)]

    @property
    def needs(self) -> list[str]:
        """The groups that must be scored before it."""
        return [*self.depends, *(part.name for part in self.parts)]

    def flat(self) -> list["Group"]:
        return [self, *(lower for part in self.parts for lower in part.flat())]


def total_of(groups: Sequence[Group]) -> Group:
    check_order(groups)
    return Group(TOTAL, tuple(groups), round(math.fsum(group.points for group in groups), 9), "sum")


def check_order(groups: Sequence[Group]) -> None:
    names = {group.name for group in groups}
    if len(names) < len(groups) or TOTAL in names:
        raise JudgeError("each subtask needs a name of its own")
    for group in groups:
        for name in set(group.depends) - names:
            raise JudgeError(f"the subtask {group.name} depends on '{name}', which does not exist")
    try:
        TopologicalSorter({group.name: group.needs for group in groups}).prepare()
    except CycleError as error:
        circle = ", ".join(error.args[1][1:])
        raise JudgeError(f"subtasks depend on one another: {circle}") from None
