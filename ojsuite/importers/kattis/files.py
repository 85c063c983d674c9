"""The settings and programs of a Kattis / ICPC problem package, legacy or 2025-09."""

import re
from pathlib import Path

from ojsuite.core.folders import entries, walk
from ojsuite.importers.yaml_table import Table, read_yaml
from ojsuite.runtime.programs.source import Source

LEGACY_VERSIONS = ("legacy", "legacy-icpc")
NEW_VERSIONS = r"draft|(2025-09|2023-07)(-draft)?"
STANDARD = "gnu++23"  # as problemtools compiles
# The keys that we apply, and those that bear on no verdict.
KEYS = """problem_format_version type validation validator_flags limits constants scoring grading
name uuid version author credits source source_url license rights_owner embargo_until keywords"""
LIMIT_KEYS = """time_limit time_multiplier time_multipliers time_resolution memory output
validation_time validation_memory"""
GROUP_KEYS = """args output_validator_args output_validator_flags input_validator_args
input_validator_flags accept_score reject_score grader_flags on_reject range scoring grading
max_score score_aggregation require_pass description hint full_feedback"""
TOP_FILES = ("problem.yaml", "domjudge-problem.ini", "problem.toml")
FOR_SHOWING = (".desc", ".hint", ".interaction", ".statement", ".download", ".out")
GROUP_FILES = ("test_group.yaml", "testdata.yaml")


def is_ignored(name: str) -> bool:
    """The format has tools behave as if such a file were not there."""
    return name.startswith("-")


def programs_in(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if not is_ignored(path.name)]


class KattisFiles:
    def __init__(self, folder: Path) -> None:
        self.folder, self.data = folder, folder / "data"
        self.settings = read_yaml(folder / "problem.yaml")
        self.limits = self.settings.table("limits")
        version = self.settings.text("problem_format_version", "legacy")
        self.legacy = version in LEGACY_VERSIONS
        if not self.legacy and not re.fullmatch(NEW_VERSIONS, version):
            raise self.settings.error(f"the format version '{version}' is not one that we read")
        self.constants = _marks(self.settings.table("constants"))
        self.tables: dict[Path, Table] = {}
        self.kinds = [w.lower() for key in ("type", "validation") for w in self.settings.words(key)]
        if not self.settings.path.exists():
            self.kinds = self._evident_kinds()

    def _evident_kinds(self) -> list[str]:
        """What a problem.yaml would have said, to judge by the package's files."""
        files = list(walk(self.data))
        tables = [self.table(file) for file in files if file.name in GROUP_FILES]
        evidence = {
            "custom": programs_in(self.folder / "output_validators"),
            "interactive": any(file.suffix == ".interaction" for file in files),
            "scoring": any("accept_score" in table.values for table in tables),
        }
        return [kind for kind, is_evident in evidence.items() if is_evident]

    def unknown_keys(self) -> list[str]:
        notes = self.settings.unknown(KEYS.split()) + self.limits.unknown(LIMIT_KEYS.split())
        for table in self.tables.values():
            notes += table.unknown(GROUP_KEYS.split())
        return notes

    def other_files(self, files: list[Path]) -> tuple[Path, ...]:
        """Return the files in its groups, and beside them, that have not been read."""
        top = [f for f in entries(self.folder) if f.is_file() and f.name not in TOP_FILES]
        beside = [f for f in entries(self.data) if f.name not in ("sample", "secret")]
        found = (*top, *beside, *files)
        return tuple(f for f in found if f not in self.tables and f.suffix not in FOR_SHOWING)

    def table(self, path: Path) -> Table:
        if path not in self.tables:
            self.tables[path] = read_yaml(path, self.constants)
        return self.tables[path]

    def own_table(self, group: Path) -> Table:
        tables = [self.table(group / name) for name in GROUP_FILES]
        return next((table for table in tables if table.path.exists()), tables[0])

    def nearest(self, path: Path, *keys: str) -> tuple[Table, str]:
        """Return the closest settings that give a case or a group one of these keys."""
        groups = [g for g in (path, *path.parents) if g.is_relative_to(self.data) and g.is_dir()]
        own = [] if self.legacy or path in groups else [path.with_suffix(".yaml")]
        for file in own + [group / name for group in groups for name in GROUP_FILES]:
            for key in keys:
                if key in self.table(file).values:
                    return self.table(file), key
        return Table(self.settings.path, {}), keys[0]

    def source(self, path: Path) -> Source:
        language = ""
        for file in walk(path) if path.is_dir() else [path]:
            if file.suffix == ".py" and re.match(rb"#!.*(python|pypy)2", file.read_bytes()):
                language = "python2"
        return Source(path, language, constants=self.constants, cpp=STANDARD)

    def solution(self, path: Path) -> Source:
        include = self.folder / "include"
        return self.source(path)._replace(include=include if entries(include) else None)

    def output_validators(self) -> list[Path]:
        single = self.folder / "output_validator"
        inside = programs_in(single)
        is_custom = not {"custom", "interactive"}.isdisjoint(self.kinds)
        if self.legacy and not is_custom and not inside:
            return []
        if len(inside) == 1 and inside[0].is_dir():  # the drafts kept the program one level down
            return inside
        found = [single] if inside else programs_in(self.folder / "output_validators")
        if not found and is_custom:
            raise self.settings.error("validation is custom, but output_validators/ has no program")
        return found

    def input_validators(self) -> list[Path]:
        folders = "input_validators", "input_format_validators"
        return [path for name in folders for path in programs_in(self.folder / name)]


def _marks(constants: Table) -> tuple[tuple[str, str], ...]:
    """{{k}} and {{k.value}} are the same; a constant that is a mapping may have other forms too."""
    marks: dict[str, str] = {}
    for name in constants.values:
        forms = Table(constants.path, {"value": constants.values[name]})
        if constants.is_table(name):
            forms = constants.table(name)
        marks |= {f"{name}.{form}": forms.text(form) for form in forms.values}
        if "value" in forms.values:
            marks[name] = forms.text("value")
    return tuple(("{{" + name + "}}", value) for name, value in marks.items())
