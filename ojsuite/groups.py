"""The groups in which a problem's cases are scored."""

from collections.abc import Callable
from typing import NamedTuple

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
