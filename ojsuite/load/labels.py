"""Solutions filed under the verdict that they must get, in our suite or in a Kattis package."""

import re
from pathlib import Path
from typing import NamedTuple

from ojsuite.load.cases import entries
from ojsuite.load.kattis import Package
from ojsuite.load.yaml_table import Table, read_yaml
from ojsuite.model import CaseResult, Result, Verdict
from ojsuite.text import plural

AC, WA, TLE, RE = (frozenset([verdict]) for verdict in ("AC", "WA", "TLE", "RE"))
ANY = AC | WA | TLE | RE


class Rule(NamedTuple):
    """Among the matching cases, all verdicts are permitted and at least one is required."""

    permitted: frozenset[str] = ANY
    required: frozenset[str] = ANY
    cases: str = "*"
    message: str = ""  # some case's checker must say this
    timed: bool = True

    def select(self, result: Result) -> list[CaseResult]:
        return [case for case in result.cases if matches(self.cases, case.case.name)]

    @property
    def bounds_time(self) -> bool:
        return self.timed and "TLE" not in self.permitted


class Labelled(NamedTuple):
    path: Path
    label: str
    rules: tuple[Rule, ...]
    skipped: str = ""  # why it cannot be tried


SUITE_RULES = {
    "accepted": Rule(AC),
    "wrong_answer": Rule(AC | WA, WA),
    "time_limit_exceeded": Rule(AC | TLE, TLE),
    "run_time_error": Rule(AC | RE, RE),
}
KATTIS_RULES = SUITE_RULES | {
    "rejected": Rule(ANY, WA | TLE | RE),
    "brute_force": Rule(AC | TLE | RE, TLE | RE),
}
LEGACY_RULES = {
    "accepted": Rule(AC),
    "wrong_answer": Rule(AC | WA, WA, timed=False),
    "time_limit_exceeded": Rule(AC | WA | TLE, TLE),
    "run_time_error": Rule(ANY, RE),
}
SUITE_CLASSES = {Verdict.PE: "WA"}
KATTIS_CLASSES = SUITE_CLASSES | {Verdict.OLE: "WA", Verdict.MLE: "RE"}  # it has only four


def breach(rule: Rule, result: Result, classes: dict[Verdict, str]) -> str:
    """How a result breaks a rule, or ""."""
    cases = rule.select(result)
    verdicts = [classes.get(case.verdict, case.verdict) for case in cases]
    for case, verdict in zip(cases, verdicts, strict=True):
        if verdict not in rule.permitted:
            said = f": {case.finding.message}" if case.finding.message else ""
            return f"case {case.case.name} got {case.verdict}{said}"
    if rule.required.isdisjoint(verdicts):
        return f"none of {plural(len(cases), 'case')} got {' or '.join(sorted(rule.required))}"
    if not any(rule.message in case.finding.message + case.finding.detail for case in cases):
        return f"the validator never said '{rule.message}'"
    return ""


def matches(glob: str, name: str) -> bool:
    """Does a Kattis glob, with * and {a,b}, match the name or a folder above it?"""
    pattern, depth = "", 0
    for char in glob:
        if char == "{" or (depth and char in ",}"):
            depth += {"{": 1, ",": 0, "}": -1}[char]
            pattern += {"{": "(?:", ",": "|", "}": ")"}[char]
        else:
            pattern += "[^/]*" if char == "*" else re.escape(char)
    return bool(re.fullmatch(f"{pattern}{')' * depth}(/.*)?", name, re.DOTALL))


def suite_solutions(folder: Path) -> list[Labelled]:
    """What is under solutions/<slug>/, in the folders that name a verdict."""
    return [
        Labelled(path, label, (rule,))
        for label, rule in SUITE_RULES.items()
        for path in entries(folder / label)
    ]


def submissions(package: Package) -> list[Labelled]:
    folder = package.folder / "submissions"
    defaults = LEGACY_RULES if package.legacy else KATTIS_RULES
    listed = read_yaml(folder / "submissions.yaml")
    found = []
    for path in [path for group in entries(folder) for path in entries(group)]:
        label = path.parent.name
        rules = [] if label in listed.values or label not in defaults else [defaults[label]]
        for glob in listed.values:
            if matches(str(glob), f"{label}/{path.name}"):
                base = defaults.get(label, Rule()) if glob == label else Rule()
                rules += _listed_rules(listed.table(glob), base)
        found.append(Labelled(path, label, tuple(rules), _obstacle(package, path, rules)))
    return found


def _obstacle(package: Package, path: Path, rules: list[Rule]) -> str:
    if not rules:
        return f"there is no pass-fail rule for {path.parent.name}/"
    if path.suffix == ".py" and re.match(rb"#!.*(python|pypy)2", path.read_bytes()):
        return "it is written in Python 2"
    return "it uses the package's constants" if package.uses_constants(path) else ""


def _listed_rules(table: Table, rule: Rule) -> list[Rule]:
    for key in ("permitted", "required"):
        if key in table.values:
            verdicts = frozenset("RE" if word == "RTE" else word for word in table.words(key))
            if not verdicts <= ANY:
                raise table.error(f"{key} may list only AC, WA, TLE and RTE")
            rule = rule._replace(**{key: verdicts})  # type: ignore[arg-type]
    timing = table.values.get("use_for_time_limit")
    rule = rule._replace(message=str(table.values.get("message", "")), timed=timing is not False)
    rules = [rule]
    if timing in ("lower", "upper"):
        implied = Rule(ANY - TLE) if timing == "lower" else Rule(ANY, TLE)
        rules.append(implied._replace(cases=rule.cases))
    for key, value in table.values.items():
        if rule.cases == "*" and isinstance(value, dict) and key not in ("authors", "*"):
            rules += _listed_rules(table.table(key), Rule(cases=str(key)))
    return rules
