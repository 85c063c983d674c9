"""Read a YAML file of settings, so that a value of the wrong kind is an error naming the file."""

from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.messages import JudgeError, short_path
from ojsuite.problem.settings import checked_number
from ojsuite.runtime.schema import read_text

MOST_KEYS = 10_000


class Table(NamedTuple):
    """Every plain value is text, as it was written: `yes`, `010` and `1.10` stay what they are."""

    path: Path
    values: dict[str, Any]

    def error(self, message: str) -> JudgeError:
        return JudgeError(f"{short_path(self.path)}: {message}")

    def unknown(self, known: Container[str]) -> list[str]:
        """Return a note for each key that we do not apply."""
        name = short_path(self.path)
        return [f"{name}: {key} is not applied" for key in self.values if key not in known]

    def table(self, key: str) -> "Table":
        return self._as_table(key, self.values.get(key, {}))

    def tables(self, key: str) -> list["Table"]:
        if not isinstance(items := self.values.get(key, []), list):
            raise self.error(f"{key} must be a list")
        return [self._as_table(f"each of {key}", item) for item in items]

    def _as_table(self, name: str, value: object) -> "Table":
        if not isinstance(value, dict):
            raise self.error(f"{name} must be a mapping")
        return Table(self.path, {str(key): item for key, item in value.items() if item is not None})

    def is_table(self, key: str) -> bool:
        return isinstance(self.values.get(key), dict)

    def text(self, key: str, default: str = "") -> str:
        if isinstance(value := self.values.get(key, default), list | dict | set):
            raise self.error(f"{key} must be text")
        return str(value)

    def words(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        if isinstance(value, str):
            return value.split()
        if not isinstance(value, list) or any(isinstance(word, list | dict) for word in value):
            raise self.error(f"{key} must be text or a list of words")
        return ["null" if word is None else str(word) for word in value]

    def number(self, key: str, kind: str, default: float, per_unit: int = 1) -> float:
        if key not in self.values:
            return default
        return number_in(self.values[key], kind, f"{short_path(self.path)}: {key}", per_unit)


def read_yaml(path: Path, constants: Iterable[tuple[str, str]] = ()) -> Table:
    if not path.exists():
        return Table(path, {})
    import yaml

    text = read_text(path)
    for mark, value in constants:
        text = text.replace(mark, value)
    try:
        values = yaml.load(text, _loader()) or {}
    except (yaml.YAMLError, ValueError, RecursionError, KeyError, AttributeError) as error:
        raise JudgeError(f"{short_path(path)}: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict):
        raise JudgeError(f"{short_path(path)} must hold `key: value` lines")
    return Table(path, {"": values}).table("")


@cache
def _loader() -> Any:  # noqa: ANN401
    import yaml

    class Literal(yaml.SafeLoader):
        yaml_implicit_resolvers = {
            first: [(tag, form) for tag, form in resolvers if tag.endswith((":null", ":merge"))]
            for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
        }

        def flatten_mapping(self, node: yaml.MappingNode) -> None:
            super().flatten_mapping(node)
            if len(node.value) > MOST_KEYS:  # in some versions, merges double it at every line
                raise ValueError(f"a mapping has over {MOST_KEYS:,} keys")

    return Literal


def number_in(text: object, kind: str, name: str, per_unit: int = 1) -> float:
    """Return a number as another judge writes it, in our unit and within our range."""
    value = numeric(text)
    if per_unit > 1 and isinstance(value, int | float):
        return checked_number(kind, value / per_unit, f"{name} / {per_unit}")
    return checked_number(kind, value, name)


def numeric(value: object) -> object:
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value
