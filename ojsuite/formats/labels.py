"""Solutions filed under what they must get, in our suite or in a Kattis package."""

import math
from pathlib import Path

from ojsuite.folders import entries
from ojsuite.formats.kattis_package import Package, programs_in
from ojsuite.formats.yaml_table import Table, numeric
from ojsuite.model import Rule, Source, Submission, Verdict
from ojsuite.text import glob_matches

AC, WA, PE, TLE, MLE, OLE, RE = (
    frozenset([Verdict(name)]) for name in ("AC", "WA", "PE", "TLE", "MLE", "OLE", "RE")
)
FAILED = WA | PE | TLE | MLE | OLE | RE
ANY = AC | FAILED
WRONG, CRASH = WA | PE | OLE, RE | MLE  # Kattis has only four verdicts
KATTIS_VERDICTS = {"AC": AC, "WA": WRONG, "TLE": TLE, "RTE": CRASH, "RE": CRASH}

SUITE_RULES = {
    "accepted": Rule(AC, AC, time_share=0.5),
    "wrong_answer": Rule(AC | WA | PE, WA | PE),
    "time_limit_exceeded": Rule(AC | TLE, TLE),
    "run_time_error": Rule(AC | RE, RE),
    "brute_force": Rule(AC | TLE, AC, is_second_proof=True),
}
KATTIS_RULES = {
    "accepted": Rule(AC, AC, bounds_time=True),
    "wrong_answer": Rule(AC | WRONG, WRONG, bounds_time=True),
    "time_limit_exceeded": Rule(AC | TLE, TLE),
    "run_time_error": Rule(AC | CRASH, CRASH, bounds_time=True),
    "rejected": Rule(ANY, FAILED),
    "brute_force": Rule(AC | TLE | CRASH, TLE | CRASH),
}
LEGACY_RULES = {
    "accepted": Rule(AC, AC, bounds_time=True),
    "wrong_answer": Rule(AC | WRONG, WRONG),
    "time_limit_exceeded": Rule(AC | WRONG | TLE, TLE),
    "run_time_error": Rule(ANY, CRASH),
}


def suite_solutions(own: list[Path], folder: Path | None) -> list[Submission]:
    """The problem's own solutions, and those in solutions/<slug>/ under a verdict's name."""
    paths = [(path, label) for label in SUITE_RULES if folder for path in entries(folder / label)]
    return [
        Submission(Source(path), label, (SUITE_RULES[label],))
        for path, label in [*((path, "accepted") for path in own), *paths]
    ]


def kattis_submissions(package: Package) -> list[Submission]:
    folder = package.folder / "submissions"
    defaults = LEGACY_RULES if package.legacy else KATTIS_RULES
    if {"scoring", "score"} & set(package.kinds):
        partial = Rule(ANY, ANY, is_partial=True, may_fail_groups=not package.legacy)
        defaults = defaults | {"partially_accepted": partial}
    listed, found = package.table(folder / "submissions.yaml"), []
    for path in [path for group in programs_in(folder) for path in programs_in(group)]:
        label, source = path.parent.name, package.solution(path)
        rules = [] if label in listed.values or label not in defaults else [defaults[label]]
        for glob in listed.values:
            if glob_matches(glob, f"{label}/{path.name}"):
                table = listed.table(glob)
                is_default = glob == label and label in defaults
                rules += _rules(table, defaults[label] if is_default else Rule(ANY, ANY))
                source = source._replace(
                    language=table.text("language", source.language),
                    entry=table.text("entrypoint", source.entry),
                )
        found.append(Submission(source, label, tuple(rules)))
    return found


def _rules(table: Table, rule: Rule) -> list[Rule]:
    permitted, required = (_verdicts(table, key) for key in ("permitted", "required"))
    rule = rule._replace(permitted=permitted or rule.permitted, required=required or rule.required)
    timing = table.text("use_for_time_limit").lower()
    bounds_time = timing not in ("false", "no") and Verdict.TLE not in rule.permitted
    rule = rule._replace(message=table.text("message"), score=_range(table))
    rules = [rule._replace(bounds_time=bounds_time)]
    if timing == "lower":
        rules.append(Rule(ANY - TLE, ANY, rule.cases, bounds_time=True))
    if timing == "upper":
        rules.append(Rule(ANY, TLE, rule.cases))
    for key in table.values:
        if not rule.cases and table.is_table(key) and key != "authors":
            rules += _rules(table.table(key), Rule(ANY, ANY, key))
    return rules


def _verdicts(table: Table, key: str) -> frozenset[Verdict]:
    if not set(table.words(key)) <= KATTIS_VERDICTS.keys():
        raise table.error(f"{key} may list only AC, WA, TLE and RTE")
    return frozenset(verdict for word in table.words(key) for verdict in KATTIS_VERDICTS[word])


def _range(table: Table) -> tuple[float, float] | None:
    words = table.words("score")
    ends = [end for end in map(numeric, words) if isinstance(end, float) and not math.isnan(end)]
    if len(ends) != len(words) or len(ends) > 2:
        raise table.error("score must be a number, or a list of two")
    return (ends[0], ends[-1]) if ends else None
