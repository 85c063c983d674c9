"""Read a Kattis / ICPC problem package, in the legacy format or 2025-09."""

import re
from pathlib import Path
from typing import Any

from ojsuite.core.cases import in_order, unpaired
from ojsuite.core.folders import walk
from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.model import Case, Comparison
from ojsuite.core.process.launch import NO_INPUT, Limits
from ojsuite.importers.kattis.files import GROUP_FILES, KattisFiles, is_ignored, programs_in
from ojsuite.importers.kattis.scores import with_scores
from ojsuite.importers.yaml_table import Table, number_in
from ojsuite.problem.package import Package, TimeRule
from ojsuite.problem.sites import Site
from ojsuite.runtime.checking.checker import CHECKER_LIMITS, Checker
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import read_text

REFUSED_TYPES = ("multi-pass", "submit-answer")
KNOWN_WORDS = ("pass-fail", "scoring", "default", "custom", "score", "interactive")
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


def load_kattis(folder: Path) -> Package:
    kattis = KattisFiles(folder)
    settings, seconds = kattis.settings, _stated_time(kattis)
    _refuse_unsupported(kattis)
    limits = Limits(
        seconds or DEFAULT_LIMITS.seconds,
        kattis.limits.number("memory", "memory_limit", DEFAULT_LIMITS.memory_mb),
        kattis.limits.number("output", "output_limit", DEFAULT_LIMITS.output_mb),
    )
    notes = [f"time limit {seconds:g} s, as the package states"] if seconds else []
    groups = [kattis.data / "sample", kattis.data / "secret"]
    files = [file for group in groups for file in walk(group, lambda f: f.suffix != ".files")]
    cases = _cases(kattis, files, limits)
    inputs = list(map(kattis.source, kattis.input_validators()))
    validators = {case.name: _input_validators(kattis, case, inputs) for case in cases}
    notes += kattis.unknown_keys()
    checker = cases[0].verifier if isinstance(cases[0].verifier, Checker) else None
    if not checker and programs_in(folder / "output_validators"):
        notes.append(
            "output_validators/ is not used, as problem.yaml does not say `validation: custom`"
        )
    names = settings.table("name") if settings.is_table("name") else None
    added = kattis.solution(folder / "include")
    package = Package(
        folder.name,
        folder,
        cases,
        default_case=Case("", NO_INPUT, NO_INPUT, limits, checker or Comparison("tokens")),
        time_rule=None if seconds else _time_rule(kattis),
        validators=validators,
        include=added._replace(language="", constants=added.constants if added.include else ()),
        title=names.text("en") if names else settings.text("name"),
        site=Site(url=settings.text("source_url")),
        other_files=kattis.other_files(files),
        notes=tuple(notes),
    )
    return with_scores(package, kattis) if {"scoring", "score"} & set(kattis.kinds) else package


def _refuse_unsupported(kattis: KattisFiles) -> None:
    settings = kattis.settings
    for kind in kattis.kinds:
        if kind in REFUSED_TYPES:
            raise settings.error(f"{kind} problems are not supported")
        if kind not in KNOWN_WORDS:
            raise settings.error(f"'{kind}' is not a known type or validation")
    if any(settings.table(key).text("objective") == "min" for key in ("scoring", "grading")):
        raise settings.error("objective: min is not supported; remove it to rank by highest score")
    for table in (kattis.table(file) for file in walk(kattis.data) if file.name in GROUP_FILES):
        if table.text("grading") == "custom":
            raise table.error("grading: custom is not supported; remove it for the default grader")
    if (static := kattis.folder / "static_validator").exists():
        raise JudgeError(
            f"{short_path(static)}: static validators are not supported; remove it to judge without"
        )


def _stated_time(kattis: KattisFiles) -> float | None:
    if "time_limit" in kattis.limits.values:
        return kattis.limits.number("time_limit", "time_limit", 0)
    for name, pattern in (
        (".timelimit", r"(\S.*?)\s*$"),
        ("domjudge-problem.ini", r"""(?mi)^\s*timelimit\s*=\s*['"]?([^'"\s;#]*)"""),
    ):
        path = kattis.folder / name
        if path.is_file() and (found := re.search(pattern, read_text(path))):
            return number_in(found[1], "time_limit", short_path(path))
    return None


def _time_rule(kattis: KattisFiles) -> TimeRule:
    limits = kattis.limits
    if kattis.legacy:
        return TimeRule(limits.number("time_multiplier", "time_limit", 5), step=1)
    factor = limits.table("time_multipliers").number("ac_to_time_limit", "time_limit", 2)
    return TimeRule(factor, limits.number("time_resolution", "time_limit", 1))


def _cases(kattis: KattisFiles, files: list[Path], limits: Limits) -> tuple[Case, ...]:
    files = [f for f in files if not any(map(is_ignored, f.relative_to(kattis.data).parts))]
    answers = {file.with_suffix(""): file for file in files if file.suffix.lower() == ".ans"}
    outputs = list(map(kattis.source, kattis.output_validators()))
    cases = []
    for file in (file for file in files if file.suffix.lower() == ".in"):
        stem, extras = file.with_suffix(""), file.with_suffix(".files")
        if stem not in answers:
            raise unpaired(file, is_input=True)
        name = stem.relative_to(kattis.data).as_posix()
        arguments = tuple(Table.words(*kattis.nearest(file, "args")))
        cases.append(
            Case(
                name,
                file,
                answers.pop(stem),
                limits,
                _verifier(kattis, file, outputs),
                arguments=arguments,
                files=extras if extras.is_dir() else None,
                is_sample=name.startswith("sample"),
            )
        )
    if answers:
        raise unpaired(min(answers.values()), is_input=False)
    if not cases:
        raise JudgeError(f"{short_path(kattis.data)} has no test cases")
    return in_order(cases)


def _choose_validators(
    table: Table, key: str, programs: list[Source]
) -> tuple[list[Source], list[str]]:
    """Return the validators that a setting is for, and its flags. The legacy form may name one."""
    if not table.is_table(key):
        return programs, table.words(key)
    name = table.table(key).text("name")
    named = [source for source in programs if name in ("", source.path.name, source.path.stem)]
    if programs and not named:
        raise table.error(f"{key} names the validator '{name}', which the package does not have")
    return named, table.table(key).words("flags")


def _verifier(kattis: KattisFiles, file: Path, validators: list[Source]) -> Comparison | Checker:
    table, key = kattis.nearest(file, "output_validator_args", "output_validator_flags")
    validators, own = _choose_validators(table, key, validators)
    flags = kattis.settings.words("validator_flags") + own
    is_interactive = "interactive" in kattis.kinds
    if is_interactive and len(validators) > 1:
        raise kattis.settings.error("an interactive problem can have only one validator")
    checker, limits = None, _validation_limits(kattis)
    for source in reversed(validators):
        checker = Checker(source, "validator", tuple(flags), limits, is_interactive, then=checker)
    return checker or _default_validator(flags, table if own else kattis.settings)


def _input_validators(
    kattis: KattisFiles, case: Case, validators: list[Source]
) -> tuple[Checker, ...]:
    table, key = kattis.nearest(case.input, "input_validator_args", "input_validator_flags")
    if table.is_table(key) and key.endswith("args"):  # from each validator's name to its own
        own = table.table(key)
        flags = {
            source: own.words(source.path.stem) or own.words(source.path.name)
            for source in validators
        }
    else:
        validators, shared = _choose_validators(table, key, validators)
        flags = dict.fromkeys(validators, shared)
    limits = _validation_limits(kattis)
    return tuple(
        Checker(source, "validator", (*words, *case.arguments), limits)
        for source, words in flags.items()
    )


def _validation_limits(kattis: KattisFiles) -> Limits:
    return Limits(
        kattis.limits.number("validation_time", "time_limit", CHECKER_LIMITS.seconds),
        kattis.limits.number("validation_memory", "memory_limit", CHECKER_LIMITS.memory_mb),
    )


def _default_validator(flags: list[str], source: Table) -> Comparison:
    settings: dict[str, Any] = {"ignore_case": True}
    words = iter(flags)
    for flag in words:
        if flag in SWITCHES:
            settings.update([SWITCHES[flag]])
        elif flag in TOLERANCES:
            name = f"{short_path(source.path)}: {flag}"
            tolerance = number_in(next(words, ""), "tolerance", name)
            settings.update(dict.fromkeys(TOLERANCES[flag], tolerance))
        else:
            raise source.error(f"the default validator has no flag '{flag}'")
    return Comparison("tokens", **settings)
