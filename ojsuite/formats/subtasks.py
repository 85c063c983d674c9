"""Subtasks as problem.toml gives them, and what the formats that have subtasks share."""

import math
from collections.abc import Sequence
from fnmatch import fnmatchcase
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ojsuite.formats.settings import KEYS, checked_number, is_words
from ojsuite.model import Group, JudgeError, Problem
from ojsuite.text import plural, short_path, suggestion

SUBTASK_KEYS = ("name", "points", "cases", "scoring", "depends")
TOTAL = "*"  # the name of the top group, which no subtask has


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
    parts = {group.name: set(group.depends) for group in groups}
    for group in groups:
        parts[group.name] |= {part.name for part in group.members if isinstance(part, Group)}
    try:
        TopologicalSorter(parts).prepare()
    except CycleError as error:
        circle = ", ".join(error.args[1][1:])
        raise JudgeError(f"subtasks depend on one another: {circle}") from None


def with_subtasks(problem: Problem, tables: object) -> Problem:
    names = [case.name for case in problem.cases]
    try:
        if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
            raise JudgeError("each subtask must be a table that starts with [[subtask]]")
        groups = [_group(table, str(number), names) for number, table in enumerate(tables, 1)]
        total = total_of(groups) if groups else None
    except JudgeError as error:
        raise JudgeError(f"{short_path(problem.folder / 'problem.toml')}: {error}") from None
    scored = {name for group in groups for name in group.members}
    rest = [case.name for case in problem.cases if case.name not in scored and not case.is_sample]
    notes = []
    if groups and rest:
        notes.append(f"no subtask has {plural(len(rest), 'case')}, such as {rest[0]}")
    # The first failure is the one that is shown, and the earlier subtask has the smaller cases.
    ranks = {
        name: rank for rank, group in reversed(list(enumerate(groups))) for name in group.members
    }
    ordered = sorted(problem.cases, key=lambda c: (not c.is_sample, ranks.get(c.name, len(groups))))
    cases = tuple(case._replace(points=None) for case in ordered)
    return problem._replace(cases=cases, scoring=total, notes=(*problem.notes, *notes))


def _group(table: dict[str, Any], number: str, names: list[str]) -> Group:
    for key in table.keys() - set(SUBTASK_KEYS):
        advice = "; move it above [[subtask]]" if key in KEYS else suggestion(key, SUBTASK_KEYS)
        raise JudgeError(f"a subtask has the unknown key '{key}'{advice}")
    name = table.get("name", number)
    patterns = table.get("cases")
    depends = table.get("depends", [])
    if not isinstance(name, str) or not patterns or not is_words(patterns) or not is_words(depends):
        raise JudgeError('a subtask needs a name in quotes, and lists such as cases = ["small-*"]')
    if (scoring := str(table.get("scoring", "min")).lower()) not in ("min", "sum"):
        raise JudgeError(f"the subtask {name}: scoring must be min or sum")
    for pattern in patterns:
        if not any(fnmatchcase(case, pattern) for case in names):
            raise JudgeError(f"the subtask {name}: no case matches '{pattern}'")
    members = tuple(case for case in names if any(fnmatchcase(case, p) for p in patterns))
    points = checked_number("points", table.get("points"), f"the subtask {name}: points")
    return Group(name, members, points, scoring, tuple(depends))
