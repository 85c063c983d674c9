"""What is asked of the service."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import short_path, spoken, tr
from ojsuite.core.model import Advice
from ojsuite.judging.result import GraderName
from ojsuite.problem.preferences import read_preferences
from ojsuite.problem.settings import Settings, file_settings
from ojsuite.runtime.places import settings_file
from ojsuite.runtime.system.native import native


class Request(NamedTuple):
    here: Path  # the user's folder; every relative path starts from it
    problem: str = ""  # as the user names it; with none, the solutions or the folder tell
    solutions: tuple[Path | str, ...] = ()  # or more problems; with none, the problem's own
    changed_since: str | None = None  # a commit; only what the later changes may affect is judged
    is_dry_run: bool = False  # the plan is only shown
    settings: Settings = Settings()  # These flags are laid over the problem's own settings.
    site_asker: str = ""  # This flag or file asks for the site's comparison, if any does.
    language: str = "en"
    jobs: int = 1
    python: str | None = None
    std: str = ""
    cases: tuple[str, ...] = ()  # only these
    input: str = ""  # or only this input; "-" is stdin
    runs_all: bool = False  # it goes on after time-outs
    grader: GraderName = "plain"
    quotes_passes: bool = False  # The page shows the output of a case that passes, too.
    may_rerun: bool = True  # for the cause of a failure
    is_traced: bool = False  # one run is recorded step by step
    is_recorded: bool = True  # in the user's progress
    attempts: Path | None = None  # The page keeps the attempt in this folder of its own.
    is_forced: bool = False  # `presubmit` hands the source over whatever it finds

    @property
    def words(self) -> list[str]:
        return [*filter(None, [self.problem]), *map(str, self.solutions)]

    def following(self, advice: Advice) -> "Request":
        """Return the request that takes this advice."""
        option, value = advice
        match option:
            case "std":
                return self._replace(std=value)
            case "force":
                return self._replace(is_forced=True)
            case "site":
                return self._replace(site_asker=tr("your choice"))
            case "file_io":
                newer = file_settings(value)
            case "ignore_case":
                newer = Settings(ignore_case=True)
            case "compare":
                newer = Settings(compare=value)
            case _:
                newer = Settings(tolerance=float(value))
        asker = "" if newer.chooses_comparison else self.site_asker
        return self._replace(settings=self.settings.overridden_by(newer), site_asker=asker)


def usual_request(here: Path, problem: Path, solution: Path) -> Request:
    """Return the request for one solution, with the user's preferences and no flags."""
    asker = settings_file().name if read_preferences().compares_as_site else ""
    request = Request(here, str(problem), (solution,), site_asker=asker)
    return request._replace(language=spoken(), jobs=native.usable_cores())


class StressRequest(NamedTuple):
    """What `stress` needs besides. With no generator, the problem's own helpers serve."""

    seeds: range
    reference: Path | None = None
    generator: Path | None = None
    arguments: Sequence[str] = ()  # for the generator
    save: Path | None = None
    saves_in_problem: bool = False
    shrink_seconds: int = 10


class ContestRequest(NamedTuple):
    """What `contest` needs besides."""

    tests: str  # It is a folder or a zip; or else it names papers, chapters or problems.
    solutions: Path
    is_stdio: bool = False
    is_homework: bool = False  # The streams are used, and a file may have any name that run takes.
    ranks: bool = False  # Even one person makes a class.


def as_operand(folder: Path) -> str:
    """Return a path that cannot be taken for a slug."""
    path = Path(short_path(folder))
    return str(path) if len(path.parts) > 1 else f"./{path}"
