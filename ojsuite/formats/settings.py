"""Settings as users give them: in problem.toml, or as flags on top of it."""

import re
from pathlib import Path
from typing import Any

from ojsuite.folders import named
from ojsuite.model import Checker, Comparison, JudgeError, Problem, Site, Source, Verifier
from ojsuite.saved import read_toml
from ojsuite.text import is_plain_name, short_path, shorten, suggestion

MODES = ("exact", "lines", "tokens")
RANGES = {
    "time_limit": (0.001, 3600, " seconds"),
    "memory_limit": (12, 1 << 20, " MB"),  # no program measures smaller than its worker
    "output_limit": (0.001, 1 << 16, " MB"),
    "tolerance": (0, 1e18, ""),
    "difficulty": (1, 5, ""),
    "points": (0, 10**9, ""),
}
LIMIT_FIELDS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
COPIED = ("title", "title_zh", "difficulty", "input_file", "output_file")
TEXT_KEYS = (
    "title", "title_zh", "note", "compare", "checker", "interactor", "input_file", "output_file",
    *(f"site.{key}" for key in Site._fields),
)  # fmt: skip
KEYS = (*LIMIT_FIELDS, "tolerance", "difficulty", "ignore_case", "topics", "subtask", *TEXT_KEYS)
STANDARD = r"(?i)(c|gnu)(\+\+)?[0-9][0-9a-z]"
FORMS = {  # what a text must look like, and how to say so
    "compare": (f"(?i){'|'.join(MODES)}", "exact, lines or tokens"),
    "site.compare": (f"(?i){'|'.join(MODES)}|", "exact, lines or tokens"),
    "site.python": (r"(3\.[0-9]{1,3}(\.[0-9]{1,3})?)?", 'a version of Python 3, such as "3.8"'),
    "site.cpp": (r"(?i)((c|gnu)\+\+[0-9][0-9a-z])?", 'a standard, such as "c++14"'),
    "site.java_class": (r"[\w$]*", 'a class, such as "Main"'),
}

Settings = dict[str, Any]


def checked_number(kind: str, value: object, name: str) -> float:
    low, high, unit = RANGES[kind]
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        found = "a list or a table" if isinstance(value, list | dict) else shorten(repr(value), 40)
        raise JudgeError(f"{name} must be a number from {low:,} to {high:,}{unit}, not {found}")
    return value


def read_settings(folder: Path) -> Settings:
    """A folder's problem.toml, checked, with [site] as keys such as site.name."""
    path = named(folder, "problem.toml", "problem.toml.txt")
    if path is None:
        return {}
    table = read_toml(path)
    try:
        settings = checked(_flat(table))
    except JudgeError as error:
        raise JudgeError(f"{short_path(path)}: {error}") from None
    if path.suffix.lower() == ".txt":  # as Notepad saves it
        renamed = f"{path.name} is read as problem.toml; drop the .txt"
        settings["note"] = "; ".join(filter(None, [renamed, settings.get("note")]))
    return settings | {
        key: folder / settings[key] for key in ("checker", "interactor") if key in settings
    }


def _flat(table: Settings) -> Settings:
    site = table.pop("site", {})
    if not isinstance(site, dict):
        raise JudgeError("site must be a table: [site], with name, url and python")
    return table | {f"site.{key}": value for key, value in site.items()}


def checked(settings: Settings) -> Settings:
    for key, value in settings.items():
        if key not in KEYS:
            above = key.removeprefix("site.") in KEYS
            advice = "; move it above [site]" if above else suggestion(key, KEYS)
            raise JudgeError(f"unknown key '{key}'{advice}")
        if key in RANGES:
            checked_number(key, value, key)
        if key in TEXT_KEYS and not isinstance(value, str):
            raise JudgeError(f"{key} must be text in quotes")
        if key in FORMS and not re.fullmatch(FORMS[key][0], value):
            raise JudgeError(f"{key} must be {FORMS[key][1]}, not '{value}'")
        if key.endswith("_file") and value and not is_plain_name(value):
            raise JudgeError(f"{key} must be the plain name of a file, not '{value}'")
    if not isinstance(settings.get("ignore_case", False), bool):
        raise JudgeError("ignore_case must be true or false")
    if not is_words(settings.get("topics", [])):
        raise JudgeError('topics must be a list, such as ["greedy"]')
    mode = settings.get("compare", "tokens").lower()
    if "tolerance" in settings and mode != "tokens":
        raise JudgeError(f"a tolerance needs the comparison tokens, not {mode}")
    return settings


def is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def with_verifier(problem: Problem, verifier: Verifier) -> Problem:
    cases = tuple(case._replace(verifier=verifier) for case in problem.cases)
    return problem._replace(verifier=verifier, cases=cases)


def apply_settings(problem: Problem, settings: Settings) -> Problem:
    """The problem, and each of its cases, under settings that are already checked."""
    if not settings:
        return problem
    limits = {field: settings[key] for key, field in LIMIT_FIELDS.items() if key in settings}
    site = {key: settings[f"site.{key}"] for key in Site._fields if f"site.{key}" in settings}
    if isinstance(problem.verifier, Comparison) and problem.verifier.ignore_case:
        settings = {"ignore_case": True} | settings  # it outlasts a change of mode
    problem = problem._replace(
        **{key: settings[key] for key in COPIED if key in settings},
        topics=tuple(settings.get("topics", problem.topics)),
        site=problem.site._replace(**site),
        limits=problem.limits._replace(**limits),
        verifier=_verifier(problem.verifier, settings),
        time_rule=None if "time_limit" in settings else problem.time_rule,
        cases=tuple(
            case._replace(
                limits=case.limits._replace(**limits),
                verifier=case.verifier and _verifier(case.verifier, settings),
            )
            for case in problem.cases
        ),
    )
    if problem.is_interactive and (problem.input_file or problem.output_file):
        raise JudgeError(f"{problem.name} cannot both be interactive and use files")
    return problem._replace(notes=(*problem.notes, *_notes(problem, settings)))


def _verifier(old: Verifier, settings: Settings) -> Verifier:
    interactor = old if isinstance(old, Checker) and old.interactive else None
    rest = interactor.then if interactor else old
    if "interactor" in settings:
        interactor = Checker(Source(Path(settings["interactor"])), "testlib", interactive=True)
    if "checker" in settings:
        rest = Checker(Source(Path(settings["checker"])), "testlib")
    if isinstance(rest, Comparison):
        return interactor or _comparison(rest, settings)
    if interactor and rest and interactor.protocol != "testlib":
        raise JudgeError("a checker can follow only an interactor in testlib's protocol")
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
    if compares and isinstance(problem.verifier, Checker) and "interactor" not in settings:
        notes.append("a checker judges this problem, so no comparison applies")
    if (tolerance := settings.get("tolerance", 0)) >= 1:
        digits = len(f"{tolerance:.0f}") - 1 or 6
        danger = f"a tolerance of {tolerance:g} accepts nearly any number"
        notes.append(f"warning: {danger}; did you mean 1e-{digits}?")
    return notes
