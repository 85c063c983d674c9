"""What is asked of the service."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import short_path
from ojsuite.problem.settings import Settings


class Request(NamedTuple):
    here: Path  # the user's folder; every relative path starts from it
    problem: str = ""  # as the user names it; with none, the solutions or the folder tell
    solutions: tuple[Path | str, ...] = ()  # or more problems; with none, the problem's own
    changed_since: str | None = None  # a commit; only what the later changes may affect is judged
    is_dry_run: bool = False  # the plan is only shown
    settings: Settings = {}  # laid over the problem's
    language: str = "en"
    jobs: int = 1
    python: str | None = None
    std: str = ""
    cases: tuple[str, ...] = ()  # only these
    input: str = ""  # or only this input; "-" is stdin
    runs_all: bool = False  # it goes on after time-outs
    is_checked: bool = False  # it is judged in the checked build
    is_as_contest: bool = False
    may_rerun: bool = True  # for the cause of a failure
    is_recorded: bool = True  # in the user's progress

    @property
    def words(self) -> list[str]:
        return [*filter(None, [self.problem]), *map(str, self.solutions)]


class StressRequest(NamedTuple):
    """What `stress` needs besides. With no generator, the problem's own helpers serve."""

    seeds: range
    reference: Path | None = None
    generator: Path | None = None
    arguments: Sequence[str] = ()  # for the generator
    save: Path | None = None
    saves_in_problem: bool = False
    shrink_seconds: int = 10


def as_operand(folder: Path) -> str:
    """A path that cannot be taken for a slug."""
    path = Path(short_path(folder))
    return str(path) if len(path.parts) > 1 else f"./{path}"
