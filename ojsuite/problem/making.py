"""The one step from a problem as it was read to the problem as it will be judged."""

from collections.abc import Iterator

from ojsuite.core.folders import real_path
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.model import Case, Comparison, Verifier
from ojsuite.problem.groups import Group
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.settings import LIMIT_FIELDS, NO_SETTINGS, Settings
from ojsuite.problem.sites import complete_site
from ojsuite.runtime.checking.checker import Checker, is_interactor
from ojsuite.runtime.programs.source import Source


def make_problem(package: Package, flags: Settings = NO_SETTINGS) -> Problem:
    """Apply the package's own settings, with the flags on top, to each of its cases."""
    settings = _join_settings(package, flags)
    limits = {LIMIT_FIELDS[key]: value for key, value in settings.stated(*LIMIT_FIELDS).items()}
    files = settings.stated("input_file", "output_file")

    def apply(case: Case) -> Case:
        verifier = case.verifier and _choose_verifier(case.verifier, settings)
        return case._replace(limits=case.limits._replace(**limits), verifier=verifier, **files)

    default_case = apply(package.default_case)
    uses_files = default_case.input_file or default_case.output_file
    if uses_files and is_interactor(default_case.verifier):
        raise JudgeError(tr("{name} cannot both be interactive and use files", name=package.name))
    # A format's factors go with its own limits.
    time_factors = package.time_factors if settings.time_limit is None else {}
    return Problem(
        name=package.name,
        folder=package.folder,
        cases=package.cases if settings == NO_SETTINGS else tuple(map(apply, package.cases)),
        default_case=default_case,
        scoring=_choose_scoring(package, settings),
        open_scorings={} if settings.subtask_scoring else package.scorings,
        time_factors=time_factors if settings.time_factor is None else settings.time_factor,
        memory_factors=package.memory_factors if settings.memory_limit is None else {},
        large=package.large,
        hinter=package.hinter,
        modulus=int(settings.modulus),
        include=package.include,
        solutions=package.solutions,
        site=complete_site(package.site),
        notes=(*package.notes, *_find_notes(settings, flags, default_case)),
    )


def as_on_site(package: Package) -> Package:
    """Return it under its site's comparison, unless it has a finer rule of its own."""
    stated = make_problem(package)
    cases = stated.cases or [stated.default_case]
    if stated.site.compare and all(_is_plain(case.verifier) for case in cases):
        return package.with_settings(Settings(compare=stated.site.compare.lower()))
    return package


def _is_plain(rule: object) -> bool:
    return isinstance(rule, Comparison) and rule.absolute is None and rule.relative is None


def _join_settings(package: Package, flags: Settings) -> Settings:
    settings, own_checker = package.settings.overridden_by(flags), package.settings.checker
    if not own_checker and isinstance(package.default_case.verifier, Checker):
        own_checker = package.default_case.verifier.source.path
    if flags.checker and own_checker and real_path(flags.checker) != real_path(own_checker):
        # What is stated of one checker says nothing of another.
        return settings._replace(checker_protocol=None)
    return settings


def _choose_scoring(package: Package, settings: Settings) -> Group | None:
    if not settings.subtask_scoring or not package.cases:
        return package.scoring
    if not package.scorings:
        said = deferred("{name} has no subtasks from Luogu's config.yml to give a rule")
        raise JudgeError(tr(said, name=package.name))
    return package.scorings[settings.subtask_scoring] if package.scoring else None


def _choose_verifier(old: Comparison | Verifier, settings: Settings) -> Comparison | Verifier:
    """An interactor talks to the solution. A checker or a comparison reads an output."""
    assert isinstance(old, Comparison | Checker)
    interactor = old if isinstance(old, Checker) and old.interactive else None
    reader = interactor.then if interactor else old
    if settings.interactor:
        interactor = Checker(Source(settings.interactor), "testlib", interactive=True)
    if settings.checker:
        reader = Checker(Source(settings.checker), "testlib")
    if isinstance(reader, Comparison):
        return interactor or _choose_comparison(reader, settings)
    if reader and settings.checker_protocol:
        reader = reader._replace(is_trusted=True)
    if not interactor:
        return reader or old
    if reader and interactor.protocol != "testlib":
        raise JudgeError(tr("a checker can follow only an interactor in testlib's protocol"))
    return interactor._replace(then=reader)


def _choose_comparison(rule: Comparison, settings: Settings) -> Comparison:
    mode = settings.compare or (rule.mode if settings.tolerance is None else "tokens")
    if mode != rule.mode:
        rule = Comparison(mode, ignore_case=rule.ignore_case)
    if settings.compare:
        rule = rule._replace(keep_spaces=False)
    if settings.tolerance is not None:
        rule = rule._replace(absolute=settings.tolerance, relative=settings.tolerance)
    if settings.ignore_case is not None:
        rule = rule._replace(ignore_case=settings.ignore_case)
    return rule


def _asks_to_compare(settings: Settings) -> bool:
    """`listen` writes a comparison beside an interactor, and the user need not hear of that."""
    compares = settings.chooses_comparison or settings.ignore_case is not None
    return compares and not settings.interactor


def _find_notes(settings: Settings, flags: Settings, case: Case) -> Iterator[str]:
    if settings.note:
        yield settings.note
    compares = _asks_to_compare(settings) or _asks_to_compare(flags)
    if compares and isinstance(case.verifier, Checker):
        yield tr("a checker judges this problem, so no comparison applies")
    if settings.tolerance and settings.tolerance >= 1:
        zeros = len(f"{settings.tolerance:.0f}") - 1
        yield tr(
            "warning: a tolerance of {tolerance:g} accepts nearly any number; did you "
            "mean 1e-{digits}?",
            tolerance=settings.tolerance,
            digits=zeros or 6,
        )
