"""Read a Kattis / ICPC problem package, in the legacy format or 2025-09."""

import re
from pathlib import Path
from typing import Any

from ojsuite.load.cases import entries, in_order, unpaired, walk
from ojsuite.load.saved import read_text
from ojsuite.load.settings import checked_number
from ojsuite.load.yaml_table import Table, numeric, read_yaml
from ojsuite.model import (
    CHECKER_LIMITS,
    Case,
    Checker,
    Comparison,
    JudgeError,
    Limits,
    Problem,
    Site,
)
from ojsuite.text import decode, short_path

LEGACY_VERSIONS = ("legacy", "legacy-icpc")
NEW_VERSIONS = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
REFUSED_TYPES = ("interactive", "multi-pass", "submit-answer")
KNOWN_WORDS = ("pass-fail", "scoring", "default", "custom", "score")
GROUP_FILES = ("test_group.yaml", "testdata.yaml")
DEFAULT_LIMITS = Limits(seconds=10, memory_mb=2048)
SWITCHES = {
    "case_sensitive": ("ignore_case", False),
    "space_change_sensitive": ("keep_spaces", True),
}
TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


class Package:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = read_yaml(folder / "problem.yaml")
        self.limits = self.settings.table("limits")
        self.constants = self.settings.table("constants").values
        version = str(self.settings.values.get("problem_format_version", "legacy"))
        if version not in LEGACY_VERSIONS + NEW_VERSIONS:
            raise self.settings.error(f"the format version '{version}' is not one that we read")
        self.legacy = version in LEGACY_VERSIONS
        self.kinds = [w.lower() for key in ("type", "validation") for w in self.settings.words(key)]
        self.tables: dict[Path, Table] = {}

    def uses_constants(self, program: Path) -> bool:
        marks = ["{{" + str(name) + "}}" for name in self.constants]
        files = walk(program) if program.is_dir() else [program]
        texts = (decode(file.read_bytes()) for file in files)
        return bool(marks) and any(mark in text for text in texts for mark in marks)

    def stated_time(self) -> float | None:
        if self.limits.values.get("time_limit") is not None:
            return self.limits.number("time_limit", "time_limit", 0)
        for name, pattern in (
            (".timelimit", r"(\S.*?)\s*$"),
            ("domjudge-problem.ini", r"""(?mi)^\s*timelimit\s*=\s*['"]?([^'"\s;#]*)"""),
        ):
            path = self.folder / name
            if path.is_file() and (found := re.search(pattern, read_text(path))):
                return checked_number("time_limit", numeric(found[1]), short_path(path))
        return None

    def validators(self) -> list[Path]:
        single = self.folder / "output_validator"
        inside = entries(single)
        if self.legacy and "custom" not in self.kinds and not inside:
            return []
        if len(inside) == 1 and inside[0].is_dir():  # the drafts kept the program one level down
            return inside
        found = [single] if inside else entries(self.folder / "output_validators")
        if not found and "custom" in self.kinds:
            raise self.settings.error("validation is custom, but output_validators/ has no program")
        return found

    def nearest(self, file: Path, key: str) -> Table:
        """The settings that give a case this key: its own, else the closest group's."""
        groups = file.parents[: len(file.relative_to(self.folder).parts) - 1]
        own = [] if self.legacy else [file.with_suffix(".yaml")]
        for path in own + [group / name for group in groups for name in GROUP_FILES]:
            if path not in self.tables:
                self.tables[path] = read_yaml(path, self.constants)
            if key in self.tables[path].values:
                return self.tables[path]
        return Table(self.settings.path, {})

    def case(self, file: Path, answer: Path | None, custom: bool) -> Case:
        if answer is None:
            raise unpaired(file, "input")
        if self.nearest(file, "args").words("args") or file.with_suffix(".files").is_dir():
            raise JudgeError(f"{short_path(file)}: cases with arguments or files are not supported")
        key = "output_validator_args"
        if not (table := self.nearest(file, key)).values:  # legacy, and the early drafts
            key = "output_validator_flags"
            table = self.nearest(file, key)
        own = table.table(key).words("flags") if _is_map(table, key) else table.words(key)
        flags = self.settings.words("validator_flags") + own
        name = file.relative_to(self.folder / "data").with_suffix("").as_posix()
        if custom:
            return Case(name, file, answer, checker_args=tuple(flags))
        return Case(name, file, answer, default_validator(flags, table if own else self.settings))


def load_package(folder: Path) -> Problem:
    package = Package(folder)
    _refuse_unsupported(package)
    validators = package.validators()
    for validator in filter(package.uses_constants, validators):
        raise JudgeError(f"{short_path(validator)}: constants in a validator are not supported")
    limits, seconds = package.limits, package.stated_time()
    validation = Limits(
        limits.number("validation_time", "time_limit", CHECKER_LIMITS.seconds),
        limits.number("validation_memory", "memory_limit", CHECKER_LIMITS.memory_mb),
    )
    checkers = tuple(Checker(path, "kattis", validation) for path in validators)

    files = [file for group in ("sample", "secret") for file in walk(folder / "data" / group)]
    answers = {file.with_suffix(""): file for file in files if file.suffix.lower() == ".ans"}
    cases = [
        package.case(file, answers.pop(file.with_suffix(""), None), bool(checkers))
        for file in files
        if file.suffix.lower() == ".in"
    ]
    if answers:
        raise unpaired(min(answers.values()), "answer")
    if not cases:
        raise JudgeError(f"{short_path(folder / 'data')} has no test cases")

    notes = [f"time limit {seconds:g} s, as the package states"] if seconds else []
    if "scoring" in package.kinds or "score" in package.kinds:
        notes.append("this is a scoring problem; it is judged pass-fail, with no score")
    if (folder / "static_validator").exists():
        notes.append("the package's static validator is not run")
    title = package.settings.values.get("name", "")
    return Problem(
        folder.name,
        folder,
        title=str(title.get("en", "") if isinstance(title, dict) else title),
        site=Site(url=str(package.settings.values.get("source_url", ""))),
        limits=Limits(
            seconds or DEFAULT_LIMITS.seconds,
            limits.number("memory", "memory_limit", DEFAULT_LIMITS.memory_mb),
            limits.number("output", "output_limit", DEFAULT_LIMITS.output_mb),
        ),
        time_is_open=seconds is None,
        checkers=checkers,
        cases=in_order(cases),
        notes=tuple(notes),
    )


def default_validator(flags: list[str], source: Table) -> Comparison:
    settings: dict[str, Any] = {"ignore_case": True}
    words = iter(flags)
    for flag in words:
        if flag in SWITCHES:
            settings.update([SWITCHES[flag]])
        elif flag in TOLERANCES:
            name = f"{short_path(source.path)}: {flag}"
            tolerance = checked_number("tolerance", numeric(next(words, "")), name)
            settings.update(dict.fromkeys(TOLERANCES[flag], tolerance))
        else:
            raise source.error(f"the default validator has no flag '{flag}'")
    return Comparison("tokens", **settings)


def _refuse_unsupported(package: Package) -> None:
    for kind in package.kinds:
        if kind in REFUSED_TYPES:
            raise package.settings.error(f"{kind} problems are not supported")
        if kind not in KNOWN_WORDS:
            raise package.settings.error(f"'{kind}' is not a known type or validation")
    if any(walk(package.folder / "include")):
        raise package.settings.error("packages that add code from include/ are not supported")


def _is_map(table: Table, key: str) -> bool:
    return isinstance(table.values.get(key), dict)
