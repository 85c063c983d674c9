"""Write what the Competitive Companion extension sends as a problem folder."""

import re
import shutil
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.load.settings import checked_number
from ojsuite.model import JudgeError
from ojsuite.text import numbered

NAME_BYTES = 120


class Imported(NamedTuple):
    name: str
    files: dict[str, bytes]
    warnings: list[str]
    batch: tuple[str, int]  # the id and size of the contest that it came with


def read_payload(payload: object) -> Imported:
    """Raises ValueError, naming the field, if this is not a problem."""
    name, tests = _field(payload, "name", str), _field(payload, "tests", list)
    if name is None or tests is None:
        raise ValueError("a problem needs `name` and `tests`")
    files = {}
    for number, test in enumerate(tests, 1):
        for key, suffix in (("input", "in"), ("output", "out")):
            if (text := _field(test, key, str)) is None:
                raise ValueError(f"test {number} has no `{key}`")
            files[f"samples/{number}.{suffix}"] = text.encode()

    cautions = []
    if _field(payload, "interactive", bool):
        cautions.append("the problem is interactive, so a verdict on its samples means little")
    for key, stream in (("input", "stdin"), ("output", "stdout")):
        if _field(_field(payload, key, dict) or {}, "type", str) not in (None, stream):
            cautions.append(f"the site uses a file for {key}, but this judge uses {stream}")
    settings = [f"title = {_quoted(name)}", 'compare = "lines"']
    for key, field, unit in (("time_limit", "timeLimit", 1000), ("memory_limit", "memoryLimit", 1)):
        try:
            value = checked_number(key, (_field(payload, field, int | float) or 0) / unit, field)
            settings.append(f"{key} = {value:.10g}")
        except (JudgeError, OverflowError):
            cautions.append(f"no usable {key.replace('_', ' ')} came, so the default applies")
    if cautions:
        settings.append(f"note = {_quoted('; '.join(cautions))}")
    settings += ["", "[site]"]
    for key, field in (("name", "group"), ("url", "url")):
        settings.append(f"{key} = {_quoted(_field(payload, field, str) or '')}")
    files["problem.toml"] = "\n".join([*settings, ""]).encode()

    batch = _field(payload, "batch", dict) or {}
    size = _field(batch, "size", int) or 1
    warnings = cautions + ["it came with no samples"] * (not tests)
    return Imported(name, files, warnings, (_field(batch, "id", str) or "", size))


def write_problem(problem: Imported, parent: Path) -> tuple[Path, bool]:
    """The problem's folder, and whether it is new. An existing folder is never touched."""
    words = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", problem.name))
    stem = words.encode()[:NAME_BYTES].decode(errors="ignore").strip("-") or "problem"
    names = numbered(stem)
    while (folder := parent / next(names)).exists() or folder.is_symlink():
        paths = {folder / name: data for name, data in problem.files.items()}
        if all(path.is_file() and path.read_bytes() == data for path, data in paths.items()):
            return folder, False
    folder.mkdir(parents=True)
    try:
        (folder / "samples").mkdir()
        for name, data in problem.files.items():
            (folder / name).write_bytes(data)
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder, True


def _field(table: object, key: str, kind: Any) -> Any:  # noqa: ANN401
    if not isinstance(table, dict):
        raise ValueError(f"expected an object with `{key}`")
    if not isinstance(table.get(key), kind | None):
        raise ValueError(f"`{key}` has the wrong type")
    return table.get(key)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f\x7f]', lambda char: f"\\u{ord(char[0]):04x}", text) + '"'
