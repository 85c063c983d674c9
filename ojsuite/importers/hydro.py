"""Apply Hydro's config.yaml to the tests beside it."""

import math
import os
import re
from pathlib import Path

from ojsuite.core.cases import in_order
from ojsuite.core.messages import errors_in, plural, short_path, tr
from ojsuite.core.model import Case, Comparison, Finding
from ojsuite.core.process.launch import Limits
from ojsuite.core.text import numbered
from ojsuite.importers.folder import FindCases
from ojsuite.importers.testlib import STOCK
from ojsuite.importers.yaml_table import Table
from ojsuite.problem.groups import COMBINE, Group, total_of
from ojsuite.problem.package import Package
from ojsuite.problem.settings import checked_number, file_settings
from ojsuite.runtime.checking.checker import Checker, is_interactor
from ojsuite.runtime.programs.source import Source

REFUSED = {
    "multi_pass": "multi-pass problems",
    "manager": "communication problems",
    "user_extra_files": "files added to the solution, such as graders,",
}
KEYS = {
    "type", "time", "memory", "filename", "checker_type", "checker", "interactor", "subtasks",
    "cases", "time_limit_rate", "memory_limit_rate", "judge_extra_files", *REFUSED,
}  # fmt: skip
LANGUAGES = {  # Hydro's names for each of ours
    "cpp": r"cc(\..*)?|cpp",
    "c": r"c(\..*)?",
    "python": r"py(\.py3)?|python3?",
    "python2": r"py\.py2",
    "java": r"java(\..*)?",
    "kotlin": r"kt(\..*)?",
    "rust": r"rs(\..*)?",
    "go": r"go(\..*)?",
    "javascript": r"js(\..*)?",
}
CASE_KEYS = ("id", "input", "output", "score", "time", "memory")
SUBTASK_KEYS = ("id", "type", "if", "cases", "score", "time", "memory")
COMPARISONS = {"default": Comparison("lines"), "strict": Comparison("text")}
SECONDS = {"": 1, "m": 1e-3, "u": 1e-6}
MEGABYTES = {"k": 1 / 1024, "": 1, "m": 1, "g": 1024}
MOST_CASES = 100_000


def load_hydro(package: Package, find: FindCases, config: Table, is_interactive: bool) -> Package:
    package = _apply_config(package, config)
    subtasks = _subtasks(config)
    notes = []
    for subtask in subtasks:
        notes += subtask.unknown(SUBTASK_KEYS)
        notes += [note for case in subtask.tables("cases") for note in case.unknown(CASE_KEYS)]
    is_listed = any(subtask.values.get("cases") for subtask in subtasks)
    needs_answers = not (is_interactive or is_interactor(package.default_case.verifier))
    found, others = find(needs_answers, is_strict=not is_listed)
    beside = [case for case in found if case.input.is_relative_to(config.path.parent)]
    if not is_listed:
        tests = [case for case in beside if not case.name.startswith("sample-")]
        stated, subtasks = _ids(subtasks), _by_name(config, subtasks, tests)
        for name in sorted(set(stated) - set(_ids(subtasks))):
            notes.append(f"{config.path.name}: no test's name puts it in the subtask {name}")
    cases: dict[str, Case] = {}
    groups = _groups(package, subtasks, found, cases)

    listed = {case.input for case in cases.values()}
    left_out = [case for case in beside if case.input not in listed and not case.is_sample]
    if left_out:
        note = tr(
            "{file} leaves out {count}, such as {name}; not judged",
            file=config.path.name,
            count=plural(len(left_out), "case"),
            name=left_out[0].name,
        )
        notes.append(note)
    settled = listed | {case.input for case in left_out}
    for case in found:  # samples, and the user's own cases: judged, but worth nothing
        if case.input not in settled:
            name = next(name for name in numbered(case.name) if name not in cases)
            cases[name] = package.new_case(name, case.input, case.answer)._replace(
                is_sample=case.is_sample
            )
    if not cases:
        raise config.error("there are no test cases beside it")
    with errors_in(short_path(config.path)):
        scoring = total_of(groups) if groups else None
    package = package._replace(cases=in_order(cases.values()), scoring=scoring, other_files=others)
    return package.with_notes(*dict.fromkeys(notes))


def _apply_config(package: Package, config: Table) -> Package:
    """Return the problem under the settings that hold for all of its cases."""
    kind = config.text("type", "default").lower()
    if kind not in ("default", "interactive"):
        raise config.error(f"problems of the type {kind} are not supported")
    for key, what in REFUSED.items():
        if config.values.get(key) not in (None, [], "0", "1"):
            raise config.error(f"{key}: {what} are not supported")
    notes = config.unknown(KEYS)
    if kind == "interactive":
        verifier: Comparison | Checker = _program(config, "interactor", "testlib")
    else:
        verifier = _verifier(config, notes)
    name = config.text("filename")
    files = file_settings(name).stated("input_file", "output_file") if name else {}
    package = package.with_rules(limits=_limits(config, Limits()), verifier=verifier, **files)
    return package.with_notes(*notes)._replace(
        time_factors=_factors(config.table("time_limit_rate")),
        memory_factors=_factors(config.table("memory_limit_rate")),
    )


def _factors(rates: Table) -> dict[str, float]:
    """Of several for one language, as for each standard of C++, the least holds."""
    factors = {}
    for ours, theirs in LANGUAGES.items():
        if keys := [key for key in rates.values if re.fullmatch(theirs, key)]:
            factors[ours] = min(rates.number(key, "factor", 1) for key in keys)
    return factors


def _subtasks(config: Table) -> list[Table]:
    if not config.tables("cases"):
        return config.tables("subtasks")
    return [Table(config.path, {"type": "sum", "cases": config.values["cases"]})]


def _by_name(config: Table, subtasks: list[Table], cases: list[Case]) -> list[Table]:
    """With no cases listed, a2-1.in is in the subtask 2, and a1.in in the one that adds up."""
    stated = dict(zip(_ids(subtasks), subtasks, strict=True))
    found: dict[int, Table] = {}
    for case in in_order(cases):
        grouped = re.fullmatch(r".*?([0-9]{1,9})[-_][0-9]+", case.name)
        number = int(grouped[1]) if grouped else 1
        if number not in found:
            own = stated[str(number)].values if str(number) in stated else {}
            usual = {
                "id": str(number),
                "type": "min" if grouped or str(number) in stated else "sum",
            }
            found[number] = Table(config.path, usual | own | {"cases": []})
        found[number].values["cases"].append({"input": str(case.input), "output": str(case.answer)})
    return [found[number] for number in sorted(found)]


def _ids(subtasks: list[Table]) -> list[str]:
    return [table.text("id", str(number)) for number, table in enumerate(subtasks, 1)]


def _groups(
    package: Package, subtasks: list[Table], found: list[Case], cases: dict[str, Case]
) -> list[Group]:
    """Return the subtasks. Their cases are added to `cases`; a file may serve in several."""
    known = {case.input: case for case in found}
    ids = _ids(subtasks)
    groups, count = [], 0
    for name, subtask, points in zip(ids, subtasks, _shares(subtasks, 100), strict=True):
        mode = subtask.text("type", "min").lower()
        tables = subtask.tables("cases")
        members = []
        if mode not in ("min", "max", "sum") or not tables:
            raise subtask.error(f"the subtask {name} needs cases, and a type of min, max or sum")
        if (count := count + len(tables)) > MOST_CASES:
            raise subtask.error(f"it lists over {MOST_CASES:,} cases")
        worths = [table.number("score", "points", 0) or points for table in tables]
        if mode == "sum":
            worths = _shares(tables, points)
        for table, worth in zip(tables, worths, strict=True):
            given = _file(table, "input")
            listed = known.get(given, Case(given.stem, given, given))
            answer = _file(table, "output", isinstance(package.default_case.verifier, Checker))
            case = package.new_case(listed.name, given, answer)._replace(
                limits=_limits(table, _limits(subtask, package.default_case.limits)),
                points=worth,
                is_sample=listed.is_sample,
            )
            while cases.get(case.name, case) != case:
                case = case._replace(name=f"{name}/{case.name}")
            cases[case.name] = case
            members.append(case.name)
        most = COMBINE[mode](worths)
        depends = tuple(other for other in subtask.words("if") if other in ids)
        groups.append(Group(name, tuple(members), most, mode, depends))
    return groups


def _shares(tables: list[Table], total: float) -> list[float]:
    """Those without a score share what is left in whole points; the last ones get one more."""
    scores = [table.number("score", "points", 0) for table in tables]
    unscored = [at for at, score in enumerate(scores) if not score]
    each, extra = divmod(max(total - sum(scores), 0), len(unscored) or 1)
    for rank, at in enumerate(reversed(unscored)):
        scores[at] = each + min(max(extra - rank, 0), 1)
    return scores


def _file(table: Table, key: str, may_be_absent: bool = False) -> Path:
    name = table.text(key, "/dev/null" if may_be_absent else "")
    if name in ("/dev/null", os.devnull):
        return Path(os.devnull)
    if not name or not os.path.isfile(table.path.parent / name):
        raise table.error(f"the {key} '{name}' is not there")
    return table.path.parent / name


def _limits(table: Table, above: Limits) -> Limits:
    name = short_path(table.path)
    if text := table.text("time").lower():
        if not (found := re.fullmatch(r"([0-9]+(?:\.[0-9]*)?) ?([mu]?)s?", text)):
            raise table.error(f"time must be like 1s or 500ms, not '{text}'")
        seconds = float(found[1]) * SECONDS["m" if text.isdigit() else found[2]]
        seconds = checked_number("time_limit", round(seconds, 9), f"{name}: time")
        above = above._replace(seconds=seconds)
    if text := table.text("memory").lower():
        if not (found := re.fullmatch(r"([0-9]+(?:\.[0-9]*)?) ?(?:([kmg])i?b?)?", text)):
            raise table.error(f"memory must be like 256m or 1g, not '{text}'")
        megabytes = float(found[1]) * MEGABYTES[found[2] or ""]
        megabytes = checked_number("memory_limit", megabytes, f"{name}: memory")
        above = above._replace(memory_mb=megabytes)
    return above


def _verifier(config: Table, notes: list[str]) -> Comparison | Checker:
    kind = config.text("checker_type", "default").lower()
    if kind in COMPARISONS:
        if "checker" in config.values:
            notes.append(f"{config.path.name}: its checker is not used, as it has no checker_type")
        return COMPARISONS[kind]
    if kind not in ("testlib", "kattis"):
        raise config.error(f"checkers of the type {kind} are not supported")
    if not config.is_table("checker") and "." not in (name := config.text("checker")):
        if name not in STOCK:
            raise config.error(f"the stock checker '{name}' is not supported; name its source file")
        return STOCK[name]
    return _program(config, "checker", "validator" if kind == "kattis" else kind)


def _program(config: Table, key: str, protocol: str) -> Checker:
    path = _file(config.table(key), "file") if config.is_table(key) else _file(config, key)
    rescore = _rescore if protocol == "testlib" else None
    extras = [Table(config.path, {"file": name}) for name in config.words("judge_extra_files")]
    files = tuple(_file(extra, "file") for extra in extras)
    checker = Checker(Source(path), protocol, rescore=rescore, files=files)
    return checker._replace(interactive=key == "interactor", is_final=True)


def _rescore(finding: Finding, case: Case, said: str) -> Finding:
    """`score(N)` in a checker's message gives the points outright, and a share is rounded down."""
    if said.startswith("partially correct"):
        return finding
    if outright := re.search(r"\bscore\((\d{1,9})\)", said):
        return finding._replace(points=int(outright[1]))
    if finding.share and case.points:
        return finding._replace(points=math.floor(round(finding.share * case.points, 9)))
    return finding
