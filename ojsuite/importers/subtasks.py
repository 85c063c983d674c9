"""Subtasks as problem.toml gives them."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fnmatch import translate
from typing import Any

from ojsuite.core.messages import JudgeError, deferred, plural, tr
from ojsuite.problem.groups import Group, total_of
from ojsuite.problem.package import Package
from ojsuite.problem.settings import POINTS, check_section
from ojsuite.runtime.schema import TEXT, WORDS, text_like

RULE = text_like("(?i)min|sum", "min or sum")
SUBTASK_KEYS = {"name": TEXT, "points": POINTS, "cases": WORDS, "scoring": RULE, "depends": WORDS}


def with_subtasks(package: Package, tables: Sequence[Mapping[str, Any]]) -> Package:
    places = {case.name: place for place, case in enumerate(package.cases)}
    names = sorted(places)
    groups = [
        _read_group(table, str(number), names, places) for number, table in enumerate(tables, 1)
    ]
    checked, notes = {case.name for case in package.cases if case.verifier}, []
    for place, group in enumerate(groups):
        if group.points and checked.isdisjoint(group.members):
            groups[place] = group._replace(points=0)
            said = deferred(
                "the subtask {name} earns no points, as none of its cases has an answer"
            )
            notes.append(tr(said, name=group.name))
    total = total_of(groups) if groups else None
    scored = {name for group in groups for name in group.members}
    rest = [case.name for case in package.cases if case.name not in scored and not case.is_sample]
    if groups and rest:
        count = plural(len(rest), "case")
        notes.append(tr("no subtask has {count}, such as {name}", count=count, name=rest[0]))
    # The first failure is the one that is shown, and the earlier subtask has the smaller cases.
    ranks = {
        name: rank for rank, group in reversed(list(enumerate(groups))) for name in group.members
    }
    ordered = sorted(package.cases, key=lambda c: (not c.is_sample, ranks.get(c.name, len(groups))))
    cases = tuple(case._replace(points=None) for case in ordered)
    return package._replace(cases=cases, scoring=total, scorings={}).with_notes(*notes)


def _read_group(
    table: Mapping[str, Any], number: str, names: list[str], places: dict[str, int]
) -> Group:
    check_section("[[subtask]]", table, SUBTASK_KEYS)
    name, patterns = table.get("name", number), table.get("cases")
    if not patterns or "points" not in table:
        raise JudgeError(f'the subtask {name} needs points, and cases such as ["small-*"]')
    found: set[str] = set()
    for pattern in patterns:
        if not (matches := _find_matches(pattern, names)):
            raise JudgeError(f"the subtask {name}: no case matches '{pattern}'")
        found.update(matches)
    members = tuple(sorted(found, key=lambda case: places[case]))
    scoring = table.get("scoring", "min").lower()
    return Group(name, members, table["points"], scoring, tuple(table.get("depends", [])))


def _find_matches(pattern: str, names: list[str]) -> list[str]:
    """The names are sorted, so only those that start as the pattern does need be tried."""
    start = re.split(r"[*?[]", pattern)[0]
    near = names[bisect_left(names, start) : bisect_left(names, start + chr(0x10FFFF))]
    return list(filter(re.compile(translate(pattern)).match, near))
