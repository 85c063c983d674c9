"""The submissions of a Kattis package, with the rules that their folders and its YAML give."""

import math
from pathlib import Path

from ojsuite.core.model import Verdict
from ojsuite.importers.kattis.files import KattisFiles, programs_in
from ojsuite.importers.yaml_table import Table, numeric
from ojsuite.problem.labels import (
    AC,
    ANY,
    FAILED,
    MLE,
    OLE,
    PE,
    RE,
    TLE,
    WA,
    Rule,
    Submission,
    glob_matches,
)

WRONG, CRASH = WA | PE | OLE, RE | MLE  # Kattis has only four verdicts
KATTIS_VERDICTS = {"AC": AC, "WA": WRONG, "TLE": TLE, "RTE": CRASH, "RE": CRASH}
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


def read_kattis_submissions(top: Path) -> list[Submission]:
    kattis, folder = KattisFiles(top), top / "submissions"
    defaults = LEGACY_RULES if kattis.legacy else KATTIS_RULES
    if {"scoring", "score"} & set(kattis.kinds):
        partial = Rule(ANY, ANY, is_partial=True, may_fail_groups=not kattis.legacy)
        defaults = defaults | {"partially_accepted": partial}
    listed, found = kattis.table(folder / "submissions.yaml"), []
    for path in [path for group in programs_in(folder) for path in programs_in(group)]:
        label, source = path.parent.name, kattis.solution(path)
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
