"""Read a file of settings, and check it against the kind of value that each key takes."""

import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.messages import JudgeError, deferred, short_path, suggestion, tr
from ojsuite.core.text import shorten


class Kind(NamedTuple):
    accepts: Callable[[Any], bool]
    words: str  # they follow "must be"
    bounds: Mapping[str, float] = {}  # their fields


TEXT = Kind(lambda value: isinstance(value, str), deferred("text in quotes"))
SWITCH = Kind(lambda value: isinstance(value, bool), deferred("true or false"))
TABLE = Kind(
    lambda value: isinstance(value, dict), deferred("a table, under a heading in [brackets]")
)
TABLES = Kind(
    lambda value: isinstance(value, list) and all(map(TABLE.accepts, value)),
    deferred("tables, each under a heading in [[double brackets]]"),
)
WORDS = Kind(
    lambda value: isinstance(value, list) and all(map(TEXT.accepts, value)),
    deferred('a list of words in quotes (lists look like ["a", "b"])'),
)


def number(
    low: float, high: float, words: str = deferred("a number from {low:,} to {high:,}")
) -> Kind:
    bounds = {"low": low, "high": high}
    return Kind(lambda value: type(value) in (int, float) and low <= value <= high, words, bounds)


def text_like(pattern: str, words: str) -> Kind:
    return Kind(lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value)), words)


def check_value(name: str, value: object, kind: Kind) -> None:
    if not kind.accepts(value):
        found = (
            tr("this list or table") if isinstance(value, list | dict) else shorten(repr(value), 40)
        )
        raise JudgeError(
            tr(
                "{name} must be {kind}, not {found}",
                name=name,
                kind=tr(kind.words, **kind.bounds),
                found=found,
            )
        )


def check_table(table: Mapping[str, object], kinds: Mapping[str, Kind]) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise JudgeError(
                tr("unknown key '{key}'{advice}", key=key, advice=suggestion(key, kinds))
            )
        check_value(key, value, kinds[key])


LARGEST_TEXT_MB = 4


def read_text(path: Path) -> str:
    """Read a settings file or a statement."""
    if path.stat().st_size > LARGEST_TEXT_MB << 20:
        raise JudgeError(
            tr(
                "{file} is over the limit of {largest_text_mb} MB",
                file=short_path(path),
                largest_text_mb=LARGEST_TEXT_MB,
            )
        )
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise JudgeError(
            tr("{file} is not UTF-8 text; save it as UTF-8", file=short_path(path))
        ) from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"{short_path(path)}: {error}") from None
