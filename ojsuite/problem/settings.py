"""Settings as users give them: in problem.toml, or as flags on top of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple, cast

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, deferred, errors_in, tr
from ojsuite.problem.file_names import is_plain_name
from ojsuite.problem.sites import Site
from ojsuite.runtime import schema
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.schema import SWITCH, TABLE, TABLES, TEXT, WORDS, Kind, number, text_like

MODES = ("exact", "lines", "tokens")  # Each accepts all that those before it do.
LEAST_MEMORY_MB = 12  # No program measures smaller than its worker.
LIMIT_FIELDS = {"time_limit": "seconds", "memory_limit": "memory_mb", "output_limit": "output_mb"}
# These keys are flags too.
FLAGS = (
    *LIMIT_FIELDS, "tolerance", "compare", "ignore_case", "checker", "interactor", "subtask_scoring"
)  # fmt: skip

SECONDS = deferred("a number from {low:,} to {high:,} seconds")
MEGABYTES = deferred("a number from {low:,} to {high:,} MB")
FILE_NAME = Kind(
    lambda value: value == "" or (isinstance(value, str) and is_plain_name(value)),
    deferred("the plain name of a file, in quotes"),
)
LEVEL = text_like("(?i)junior|senior", deferred("junior or senior"))
MODE = text_like("(?i)exact|lines|tokens", deferred("exact, lines or tokens"))
RULE = text_like("(?i)sum|min|max", deferred("sum, min or max"))
POINTS = number(0, 10**9)
FACTOR = number(0.1, 100)
SITE_KEYS = {
    "name": TEXT,
    "url": TEXT,
    "compare": text_like("(?i)exact|lines|tokens|", deferred("exact, lines or tokens")),
    "python": text_like(
        r"(3(\.[0-9]{1,3}){1,2})?", deferred('a version of Python 3 in quotes, like "3.8"')
    ),
    "cpp": text_like(
        r"(?i)((c|gnu)\+\+[0-9][0-9a-z])?", deferred('a standard in quotes, like "c++14"')
    ),
    "java_class": text_like(r"[\w$]*", deferred('a class in quotes, like "Main"')),
    "libraries": WORDS,
}


class Settings(NamedTuple):
    """Each field is a key of problem.toml, with the values that it takes and its default."""

    # These describe the problem, and the importer reads them.
    title: Annotated[str, TEXT] = ""
    title_zh: Annotated[str, TEXT] = ""
    note: Annotated[str, TEXT] = ""
    level: Annotated[str, LEVEL] = ""
    difficulty: Annotated[float | None, number(1, 5)] = None
    topics: Annotated[Sequence[str], WORDS] = ()
    modulus: Annotated[float, number(2, 10**18)] = 0
    limits_only: Annotated[Sequence[str], WORDS] = ()
    ignore: Annotated[Sequence[str], WORDS] = ()
    site: Annotated[Site, TABLE] = Site()
    subtask: Annotated[Sequence[Mapping[str, Any]] | None, TABLES] = None

    # These say how it is judged, and `make_problem` applies them. None leaves a rule as it is.
    time_limit: Annotated[float | None, number(0.001, 3600, SECONDS)] = None
    memory_limit: Annotated[float | None, number(LEAST_MEMORY_MB, 1 << 20, MEGABYTES)] = None
    output_limit: Annotated[float | None, number(0.001, 1 << 16, MEGABYTES)] = None
    time_factor: Annotated[Mapping[str, float] | None, TABLE] = None
    compare: Annotated[str | None, MODE] = None
    tolerance: Annotated[float | None, number(0, 1e18)] = None
    ignore_case: Annotated[bool | None, SWITCH] = None
    checker: Annotated[Path | None, TEXT] = None
    checker_protocol: Annotated[str | None, text_like("(?i)testlib", '"testlib"')] = None
    interactor: Annotated[Path | None, TEXT] = None
    input_file: Annotated[str | None, FILE_NAME] = None
    output_file: Annotated[str | None, FILE_NAME] = None
    subtask_scoring: Annotated[str | None, RULE] = None

    @property
    def chooses_comparison(self) -> bool:
        return self.compare is not None or self.tolerance is not None

    def stated(self, *keys: str) -> dict[str, Any]:
        """Return the values of those of the keys that have been given."""
        values = {key: getattr(self, key) for key in keys}
        return {key: value for key, value in values.items() if value != self._field_defaults[key]}

    def overridden_by(self, newer: "Settings") -> "Settings":
        """Return these with the newer ones on top, and without what the newer ones outdate."""
        older = self
        if newer.time_limit is not None:  # A factor goes with the limit that it was given for.
            older = older._replace(time_factor=None)
        if newer.checker or newer.interactor:
            older = older._replace(compare=None, tolerance=None, ignore_case=None)
        if newer.tolerance is not None and older.compare:
            older = older._replace(compare="tokens")
        if newer.compare not in (None, "tokens"):
            older = older._replace(tolerance=None)
        return older._replace(**newer.stated(*newer._fields))

    def starting_from(self, folder: Path) -> "Settings":
        """Return these with each relative path made to start from the folder."""
        paths = self.stated("checker", "interactor")
        found: dict[str, Any] = {key: _in_any_language(folder / paths[key]) for key in paths}
        return self._replace(**found)

    def as_flags(self) -> dict[str, Any]:
        """Return those of them that flags can say, under the flags' names."""
        flags = self.stated(*FLAGS)
        name = (self.input_file or "").removesuffix(".in")
        if name and (self.input_file, self.output_file) == (f"{name}.in", f"{name}.out"):
            flags["file_io"] = name
        return flags


NO_SETTINGS = Settings()
KEYS: dict[str, Kind] = {
    key: hint.__metadata__[0] for key, hint in Settings.__annotations__.items()
}


def parse_settings(table: Mapping[str, Any]) -> Settings:
    """Check the keys and values that a user wrote, and return them as settings."""
    schema.check_table(table, KEYS)
    check_section("[site]", table.get("site", {}), SITE_KEYS)
    factors = table.get("time_factor", {})
    check_section("[time_factor]", factors, dict.fromkeys(factors.keys() - KEYS.keys(), FACTOR))
    values = {**table, "site": Site(**table.get("site", {}))}
    for key in table.keys() & {"level", "compare", "subtask_scoring"}:
        values[key] = table[key].lower()
    for key in table.keys() & {"checker", "interactor"}:
        values[key] = Path(table[key])
    settings = Settings(**values)
    if settings.tolerance is not None and settings.compare not in (None, "tokens"):
        mode = settings.compare
        raise JudgeError(tr("a tolerance needs the comparison tokens, not {mode}", mode=mode))
    return settings


def file_settings(name: str) -> Settings:
    """Return the settings under which a program reads NAME.in and writes NAME.out."""
    return parse_settings({"input_file": f"{name}.in", "output_file": f"{name}.out"})


def checked_number(kind: str, value: object, name: str) -> float:
    """`kind` is "points", "factor" or a key of problem.toml."""
    schema.check_value(name, value, {"points": POINTS, "factor": FACTOR}.get(kind) or KEYS[kind])
    return cast(float, value)


def check_section(heading: str, table: Mapping[str, Any], kinds: Mapping[str, Kind]) -> None:
    for key in table:
        if key in KEYS and key not in kinds:
            said = deferred("{key} does not belong under {heading}; move it above {heading}")
            raise JudgeError(tr(said, key=key, heading=heading))
    with errors_in(heading):
        schema.check_table(table, kinds)


def _in_any_language(path: Path) -> Path:
    """`listen` cannot know in which language the user will write the interactor."""
    if path.stem != "interactor" or path.exists():
        return path
    alike = [file for file in entries(path.parent) if file.stem == path.stem and language_of(file)]
    return alike[0] if len(alike) == 1 else path
