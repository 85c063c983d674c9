"""Settings as users give them: in problem.toml, or as flags on top of it."""

from pathlib import Path
from typing import Any, cast

from ojsuite.core.folders import entries, real_path
from ojsuite.core.messages import JudgeError, deferred, errors_in, tr
from ojsuite.core.model import Case, Comparison, Verifier
from ojsuite.problem.file_names import is_plain_name
from ojsuite.problem.model import Problem
from ojsuite.runtime import schema
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import TABLE, TEXT, Kind, number, text_like

MODES = ("exact", "lines", "tokens")  # each accepts all that those before it do
LEAST_MEMORY_MB = 12  # no program measures smaller than its worker
LIMIT_FIELDS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
FILES = ("input_file", "output_file")
# The keys that are flags too.
FLAGS = (
    *LIMIT_FIELDS, "tolerance", "compare", "ignore_case", "checker", "interactor", "subtask_scoring"
)  # fmt: skip
MEGABYTES = deferred("a number from {low:,} to {high:,} MB")
FILE_NAME = Kind(
    lambda value: value == "" or (isinstance(value, str) and is_plain_name(value)),
    deferred("the plain name of a file, in quotes"),
)
KEYS = {
    **dict.fromkeys(("title", "title_zh", "note", "checker", "interactor"), TEXT),
    "level": text_like("(?i)junior|senior", deferred("junior or senior")),
    "difficulty": number(1, 5),
    "topics": schema.WORDS,
    "limits_only": schema.WORDS,
    "ignore": schema.WORDS,
    "modulus": number(2, 10**18),
    "time_limit": number(0.001, 3600, deferred("a number from {low:,} to {high:,} seconds")),
    "memory_limit": number(LEAST_MEMORY_MB, 1 << 20, MEGABYTES),
    "output_limit": number(0.001, 1 << 16, MEGABYTES),
    "compare": text_like("(?i)exact|lines|tokens", deferred("exact, lines or tokens")),
    "checker_protocol": text_like("(?i)testlib", '"testlib"'),
    "tolerance": number(0, 1e18),
    "ignore_case": schema.SWITCH,
    "input_file": FILE_NAME,
    "output_file": FILE_NAME,
    "site": TABLE,
    "time_factor": TABLE,
    "subtask": schema.TABLES,
    "subtask_scoring": text_like("(?i)sum|min|max", deferred("sum, min or max")),
}
SITE_KEYS = {
    "name": TEXT,
    "url": TEXT,
    "compare": text_like("(?i)exact|lines|tokens|", deferred("exact, lines or tokens")),
    "python": text_like(
        r"(3(\.[0-9]{1,3}){1,2})?", deferred('a version of Python 3 in quotes, like "3.8"')
    ),
    "cpp": text_like(
        r"(?i)((c|gnu)\+\+[0-9][0-9a-z])?", deferred('a standard in quotes, like "c++14"')
    ),
    "java_class": text_like(r"[\w$]*", deferred('a class in quotes, like "Main"')),
    "libraries": schema.WORDS,
}
POINTS = number(0, 10**9)
FACTOR = number(0.1, 100)
AS_SITE = "as_site"  # among flags: what asks for the site's comparison

Settings = dict[str, Any]


def checked_number(kind: str, value: object, name: str) -> float:
    """`kind` is "points", "factor" or a key of problem.toml."""
    schema.check_value(name, value, {"points": POINTS, "factor": FACTOR}.get(kind) or KEYS[kind])
    return cast(float, value)


def from_folder(folder: Path, settings: Settings) -> Settings:
    """With the paths among them made to start from this folder."""
    paths = settings.keys() & {"checker", "interactor"}
    return settings | {key: _in_any_language(folder / settings[key]) for key in paths}


def _in_any_language(path: Path) -> Path:
    """`listen` cannot know in which language the user will write the interactor."""
    if path.stem != "interactor" or path.exists():
        return path
    alike = [file for file in entries(path.parent) if file.stem == path.stem and language_of(file)]
    return alike[0] if len(alike) == 1 else path


def as_flags(settings: Settings) -> Settings:
    """Those of them that flags can say."""
    name = settings.get("input_file", "").removesuffix(".in")
    has_file_io = name and [settings.get(key) for key in FILES] == [f"{name}.in", f"{name}.out"]
    return {
        key: settings[key] for key in (*FLAGS, *(FILES if has_file_io else ())) if key in settings
    }


def check_section(heading: str, table: Settings, kinds: dict[str, Kind]) -> None:
    for key in table:
        if key in KEYS and key not in kinds:
            raise JudgeError(
                tr(
                    "{key} does not belong under {heading}; move it above {heading}",
                    key=key,
                    heading=heading,
                )
            )
    with errors_in(heading):
        schema.check_table(table, kinds)


def checked(settings: Settings) -> Settings:
    schema.check_table(settings, KEYS)
    check_section("[site]", settings.get("site", {}), SITE_KEYS)
    factors = settings.get("time_factor", {})
    check_section("[time_factor]", factors, dict.fromkeys(factors.keys() - KEYS.keys(), FACTOR))
    mode = settings.get("compare", "tokens").lower()
    if "tolerance" in settings and mode != "tokens":
        raise JudgeError(tr("a tolerance needs the comparison tokens, not {mode}", mode=mode))
    return settings


def file_settings(name: str) -> Settings:
    return checked({"input_file": f"{name}.in", "output_file": f"{name}.out"})


def apply_settings(problem: Problem, settings: Settings) -> Problem:
    """The problem, and each of its cases, under settings that are already checked."""
    if not settings:
        return problem
    limits = {field: settings[key] for key, field in LIMIT_FIELDS.items() if key in settings}
    files = {key: settings[key] for key in FILES if key in settings}
    rule = problem.blank.verifier
    if isinstance(rule, Comparison) and rule.ignore_case:
        settings = {"ignore_case": True} | settings  # it outlasts a change of mode
    if problem.checker_protocol and not _replaces_checker(rule, settings):
        settings = {"checker_protocol": problem.checker_protocol} | settings

    def under_them(case: Case) -> Case:
        verifier = case.verifier and _verifier(case.verifier, settings)
        return case._replace(limits=case.limits._replace(**limits), verifier=verifier, **files)

    if "time_limit" in settings:  # a factor goes with the limit that it was given for
        problem = problem._replace(time_factors={}, timed=None)
    problem = problem.each_case(under_them)._replace(
        title=settings.get("title", problem.title),
        modulus=int(settings.get("modulus", problem.modulus)),
        checker_protocol=settings.get("checker_protocol", ""),
        site=problem.site._replace(**settings.get("site", {})),
        time_factors=settings.get("time_factor", problem.time_factors),
        memory_factors={} if "memory_limit" in settings else problem.memory_factors,
    )
    if "subtask_scoring" in settings and problem.cases:
        problem = _scored_by(problem, settings["subtask_scoring"].lower())
    if problem.is_interactive and (problem.blank.input_file or problem.blank.output_file):
        raise JudgeError(tr("{name} cannot both be interactive and use files", name=problem.name))
    return problem.noting(*_notes(problem, settings))


def _replaces_checker(old: object, settings: Settings) -> bool:
    """What is stated of one checker says nothing of another that a flag names."""
    if "checker" not in settings or not isinstance(old, Checker):
        return False
    return real_path(old.source.path) != real_path(settings["checker"])


def _scored_by(problem: Problem, rule: str) -> Problem:
    if not problem.scorings:
        raise JudgeError(
            tr("{name} has no subtasks from Luogu's config.yml to give a rule", name=problem.name)
        )
    return problem._replace(scoring=problem.scorings[rule], is_rule_stated=True)


def _verifier(old: Comparison | Verifier, settings: Settings) -> Comparison | Verifier:
    assert isinstance(old, Comparison | Checker)
    interactor = old if isinstance(old, Checker) and old.interactive else None
    rest = interactor.then if interactor else old
    if "interactor" in settings:
        interactor = Checker(Source(Path(settings["interactor"])), "testlib", interactive=True)
    if "checker" in settings:
        rest = Checker(Source(Path(settings["checker"])), "testlib")
    if isinstance(rest, Checker) and "checker_protocol" in settings:
        rest = rest._replace(is_trusted=True)
    if isinstance(rest, Comparison):
        return interactor or _comparison(rest, settings)
    if interactor and rest and interactor.protocol != "testlib":
        raise JudgeError(tr("a checker can follow only an interactor in testlib's protocol"))
    return interactor._replace(then=rest) if interactor else rest or old


def _comparison(rule: Comparison, settings: Settings) -> Comparison:
    mode = settings.get("compare", "tokens" if "tolerance" in settings else rule.mode).lower()
    if mode != rule.mode:
        rule = Comparison(mode)
    if "compare" in settings:
        rule = rule._replace(keep_spaces=False)
    if "tolerance" in settings:
        rule = rule._replace(absolute=settings["tolerance"], relative=settings["tolerance"])
    return rule._replace(ignore_case=settings.get("ignore_case", rule.ignore_case))


def _notes(problem: Problem, settings: Settings) -> list[str]:
    notes = [settings["note"]] if settings.get("note") else []
    compares = not settings.keys().isdisjoint(("compare", "tolerance", "ignore_case"))
    if compares and isinstance(problem.blank.verifier, Checker) and "interactor" not in settings:
        notes.append(tr("a checker judges this problem, so no comparison applies"))
    if (tolerance := settings.get("tolerance", 0)) >= 1:
        digits = len(f"{tolerance:.0f}") - 1 or 6
        notes.append(
            tr(
                "warning: a tolerance of {tolerance:g} accepts nearly any number; did you "
                "mean 1e-{digits}?",
                tolerance=tolerance,
                digits=digits,
            )
        )
    return notes
