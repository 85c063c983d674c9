"""Read a YAML file of settings, so that a value of the wrong kind is an error naming the file."""

from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.libraries import needing
from ojsuite.load.saved import read_text
from ojsuite.load.settings import checked_number
from ojsuite.model import JudgeError
from ojsuite.text import short_path


class Table(NamedTuple):
    path: Path
    values: dict[Any, Any]

    def error(self, message: str) -> JudgeError:
        return JudgeError(f"{short_path(self.path)}: {message}")

    def table(self, key: str) -> "Table":
        value = self.values.get(key) or {}
        if not isinstance(value, dict):
            raise self.error(f"{key} must be a mapping")
        return Table(self.path, value)

    def words(self, key: str) -> list[str]:
        value = self.values.get(key) or []
        if isinstance(value, str):
            return value.split()
        if not isinstance(value, list) or any(isinstance(word, list | dict) for word in value):
            raise self.error(f"{key} must be text or a list of words")
        return [str(word) for word in value]

    def number(self, key: str, kind: str, default: float) -> float:
        value = self.values.get(key)
        name = f"{short_path(self.path)}: {key}"
        return default if value is None else checked_number(kind, numeric(value), name)


def read_yaml(path: Path, constants: dict[Any, Any] | None = None) -> Table:
    with needing("PyYAML"):
        import yaml
    text = read_text(path) if path.exists() else ""
    for name, value in (constants or {}).items():
        text = text.replace("{{" + str(name) + "}}", str(value))
    try:
        values = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise JudgeError(f"{short_path(path)}: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict):
        raise JudgeError(f"{short_path(path)} must hold `key: value` lines")
    return Table(path, values)


def numeric(value: object) -> object:
    """YAML reads 1e-6 as text."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value
