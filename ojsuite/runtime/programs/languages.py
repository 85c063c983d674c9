"""The table of languages: ours, with the user's laid over it."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.messages import JudgeError, errors_in
from ojsuite.runtime import schema
from ojsuite.runtime.places import users_folder
from ojsuite.runtime.schema import read_toml

BUILT_IN = Path(__file__).with_suffix(".toml")
PLACEHOLDER = r"\{([a-z_]+)(?:\*([0-9]{1,6}))?(?:/([1-9][0-9]{0,5}))?(?:\+([0-9]{1,6}))?\}"
NUMBERS = ("memory", "stack", "stack_mb")
WORDS = ("main", "binary", "build", "depfile", "python", "std", "edition", "class", "sourcepath")
LISTS = ("sources", "flags")

Values = Mapping[str, str | int | Sequence[str]]


class Language(NamedTuple):
    key: str
    name: str = ""
    suffixes: Sequence[str] = ()
    run: Sequence[str] = ()
    build: Sequence[str] = ()
    flags: Sequence[str] = ()
    windows_flags: Sequence[str] = ()
    checked_flags: Sequence[str] = ()
    standards: Sequence[str] = ()
    variables: Sequence[str] = ()
    environment: Sequence[str] = ()
    aliases: Sequence[str] = ()
    mains: Sequence[str] = ()
    run_package: Sequence[str] = ()
    precompile: str = ""
    out_of_memory: str = ""

    def from_variable(self, index: int) -> list[str]:
        """Return the compiler (0) or the flags (1) that the environment names."""
        text = os.environ.get(self.variables[index], "") if index < len(self.variables) else ""
        try:
            return shlex.split(text.replace("\\", "\\\\") if os.sep == "\\" else text)
        except ValueError as error:
            name = self.variables[index]
            raise JudgeError(f"${name} cannot be split into words: {error}") from None


def _users_file() -> Path:
    return users_folder("XDG_CONFIG_HOME", "~/.config") / "languages.toml"


def users_table() -> dict[str, Any]:
    return read_toml(_users_file()) if os.path.exists(_users_file()) else {}


@cache
def languages() -> tuple[Language, ...]:
    """Of two that share a suffix, the earlier has it; the user's own come first."""
    table, users = read_toml(BUILT_IN), users_table()
    for key, entry in users.items():
        with errors_in(f"{_users_file()}: [{key}]"):
            schema.check_value("a language", entry, schema.TABLE)
            entry.pop("quick_link", None)  # stored files may have it, and it means nothing
            _check(entry, table.get(key, {}))
    rows = {key: {"name": key} for key in users if key not in table} | table
    return tuple(Language(key, **row | users.get(key, {})) for key, row in rows.items())


def _check(entry: dict[str, Any], built_in: dict[str, Any]) -> None:
    defaults = Language._field_defaults
    kinds = {key: schema.TEXT if defaults[key] == "" else schema.WORDS for key in defaults}
    schema.check_table(entry, kinds)
    for key, value in entry.items():
        text = value if isinstance(value, str) else " ".join(value)
        if "\0" in text:
            raise JudgeError(f"{key} holds a null character")
        for name, *sums in re.findall(PLACEHOLDER, text):
            if name not in (NUMBERS if any(sums) else NUMBERS + WORDS + LISTS):
                raise JudgeError(f"{key} has the unknown placeholder {{{name}}}")
    if not all((built_in | entry).get(key) for key in ("suffixes", "run")):
        raise JudgeError("a language needs suffixes and run")
    if not all(suffix.startswith(".") for suffix in entry.get("suffixes", [])):
        raise JudgeError('suffixes must start with a dot, as in ".rb"')


def without_own_flags(language: Language) -> Language:
    """Our row for the language, of which the user's may change only the tools and standards."""
    row = read_toml(BUILT_IN).get(language.key)
    if row is None:
        return language
    ours = Language(language.key, **row)._replace(standards=language.standards)
    return ours._replace(
        suffixes=language.suffixes,
        variables=language.variables,
        build=_with_tool_of(language.build, ours.build),
        run=_with_tool_of(language.run, ours.run),
    )


def _with_tool_of(theirs: Sequence[str], ours: Sequence[str]) -> Sequence[str]:
    def tool(command: Sequence[str]) -> list[str]:
        """Such as `ccache g++` or `go build`."""
        return [*command[:1], *takewhile(lambda word: word[:1] not in "-{", command[1:])]

    takes_files_as_ours = {"{sources}", "{main}", "{class}"} & {*theirs} & {*ours}
    return [*tool(theirs), *ours[len(tool(ours)) :]] if takes_files_as_ours else ours


def language_of(file: Path) -> Language | None:
    for suffix in (file.suffix, file.suffix.lower()):  # .C is C++, but .CPP is .cpp
        for language in languages():
            if suffix in language.suffixes:
                return language
    return None


def fill(template: Sequence[str], values: Values) -> list[str]:
    """Replace the placeholders for which there are values. A list fills a word of its own."""

    def value_of(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])
        if isinstance(value, int):
            times, over, plus = int(found[2] or 1), int(found[3] or 1), int(found[4] or 0)
            return str(max(value * times // over, 1) + plus)
        return value if isinstance(value, str) else " ".join(value)

    words: list[str] = []
    for word in template:
        value = values.get(word[1:-1]) if word[:1] + word[-1:] == "{}" else None
        words += value if isinstance(value, list) else [re.sub(PLACEHOLDER, value_of, word)]
    return words
