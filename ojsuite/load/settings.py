"""Limits and comparisons as users give them: in problem.toml, or as flags on top of it."""

import re
from pathlib import Path
from typing import Any

from ojsuite.load.saved import read_text
from ojsuite.model import Checker, Comparison, JudgeError, Problem, Site
from ojsuite.text import short_path, suggestion

MODES = ("exact", "lines", "tokens")
RANGES = {
    "time_limit": (0.001, 3600, " seconds"),
    "memory_limit": (12, 1 << 20, " MB"),  # no program measures smaller than its worker
    "output_limit": (0.001, 1 << 16, " MB"),
    "tolerance": (0, 1e18, ""),
}
LIMIT_FIELDS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
TEXT_KEYS = ("title", "title_zh", "note", "compare", "checker")
SITE_KEYS = tuple(f"site.{key}" for key in Site._fields)


def checked_number(kind: str, value: object, name: str) -> float:
    low, high, unit = RANGES[kind]
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise JudgeError(f"{name} must be a number from {low:,} to {high:,}{unit}, not {value!r}")
    return value


def apply_settings(problem: Problem, settings: dict[str, Any]) -> Problem:
    """The problem under these limits and this comparison. The numbers are already checked."""
    limits = {field: settings[key] for key, field in LIMIT_FIELDS.items() if key in settings}
    problem = problem._replace(
        limits=problem.limits._replace(**limits),
        time_is_open=problem.time_is_open and "time_limit" not in settings,
    )
    if "checker" in settings:
        problem = problem._replace(checkers=(Checker(Path(settings["checker"]), "testlib"),))
    if "compare" not in settings and "tolerance" not in settings:
        return problem
    mode, tolerance = settings.get("compare", "tokens").lower(), settings.get("tolerance")
    if mode not in MODES:
        raise JudgeError(f"compare must be exact, lines or tokens, not '{mode}'")
    if tolerance is not None and mode != "tokens":
        raise JudgeError(f"a tolerance needs the comparison tokens, not {mode}")

    def changed(rule: Comparison) -> Comparison:
        if mode != rule.mode:
            rule = Comparison(mode)
        elif "compare" in settings:
            rule = rule._replace(keep_spaces=False)
        return rule if tolerance is None else rule._replace(absolute=tolerance, relative=tolerance)

    unused = ("a checker judges this problem, so no comparison applies",) * bool(problem.checkers)
    return problem._replace(
        comparison=changed(problem.comparison),
        cases=tuple(
            case._replace(comparison=case.comparison and changed(case.comparison))
            for case in problem.cases
        ),
        notes=problem.notes + unused,
    )


def apply_toml(problem: Problem, path: Path) -> Problem:
    import tomllib

    text = read_text(path)
    try:
        settings = _checked(tomllib.loads(text))
        if "checker" in settings:
            settings["checker"] = path.parent / settings["checker"]
        described = problem._replace(
            title=settings.get("title", ""),
            title_zh=settings.get("title_zh", ""),
            site=Site(*(settings.get(key, "") for key in SITE_KEYS)),
            notes=(settings["note"],) if settings.get("note") else (),
        )
        return apply_settings(described, settings)
    except (ValueError, RecursionError, JudgeError) as error:
        raise JudgeError(f"{short_path(path)}: {error}") from None


def _checked(table: dict[str, Any]) -> dict[str, Any]:
    site = table.pop("site", {})
    if not isinstance(site, dict):
        raise JudgeError("site must be a table: [site], with name, url and python")
    settings = table | {f"site.{key}": value for key, value in site.items()}
    known = (*RANGES, *TEXT_KEYS, *SITE_KEYS)
    for key, value in settings.items():
        if key not in known:
            above = key.removeprefix("site.") in known
            advice = "; move it above [site]" if above else suggestion(key, known)
            raise JudgeError(f"unknown key '{key}'{advice}")
        if key in RANGES:
            checked_number(key, value, key)
        elif not isinstance(value, str):
            raise JudgeError(f"{key} must be text in quotes, not {value!r}")
    if not re.fullmatch(r"(3\.[0-9]{1,3}(\.[0-9]{1,3})?)?", settings.get("site.python", "")):
        raise JudgeError('site.python must be a version of Python 3, such as "3.8"')
    return settings
