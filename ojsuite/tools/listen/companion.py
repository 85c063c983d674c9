"""Write what the Competitive Companion extension sends as a problem folder."""

import re
import shutil
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.process import signals
from ojsuite.core.text import numbered, printable
from ojsuite.importers.layout import SAMPLES, SETTINGS, SOLUTION, solutions_in
from ojsuite.problem.file_names import is_plain_name, is_reserved
from ojsuite.problem.settings import LEAST_MEMORY_MB, checked_number
from ojsuite.problem.sites import Site, complete_site

NAME_BYTES = 120
MISSING_LIMITS = {
    "time_limit": deferred("no usable time limit came, so the default applies"),
    "memory_limit": deferred("no usable memory limit came, so the default applies"),
}
INTERACTOR = "interactor.cpp"
NO_INTERACTOR = deferred(
    "it is interactive, and sites send no interactor: use --play; or write interactor.cpp "
    "or interactor.py, and put what that reads in the .in files"
)
# A contest and a problem in it; or a problem alone.
IDS = (
    r"/(?:contest|gym)/(\w+)/problem/(\w+)",
    r"/problemset/problem/(\w+)/(\w+)",
    r"/contests/([\w-]+)/tasks/[\w-]*_(\w+)",
    r"/(?:problems?|task|p)/([\w-]+)/?(?:[?#]|$)",
)
STARTER = deferred(
    "# Write your solution here. `listen --template FILE` starts from a file of your own."
)


class Imported(NamedTuple):
    name: str
    files: dict[str, bytes]
    warnings: list[str]
    batch: tuple[str, int]  # the id and size of the contest that it came with
    fields: dict[str, str]  # for {{title}} and the like
    is_interactive: bool


def read_payload(payload: object) -> Imported:
    """Raises ValueError, naming the field, if this is not a problem."""
    name = _field(payload, "name", str)
    tests = _field(payload, "tests", list)
    if name is None or tests is None:
        raise ValueError("a problem needs `name` and `tests`")
    files = {}
    for number, test in enumerate(tests, 1):
        for key, suffix in (("input", "in"), ("output", "out")):
            if (text := _field(test, key, str)) is None:
                raise ValueError(f"test {number} has no `{key}`")
            files[f"{SAMPLES}/{number}.{suffix}"] = text.encode()

    cautions: list[str] = []
    settings = {"title": _quoted(name), "compare": '"lines"'}
    settings |= _limits(payload, cautions) | _streams(payload, cautions)
    if cautions:
        settings["note"] = _quoted("; ".join(cautions))
    if "interactor" in settings:  # no note, as `run` says this for as long as it holds
        cautions.append(tr(NO_INTERACTOR))
    group, url = (_field(payload, key, str) or "" for key in ("group", "url"))
    site = complete_site(Site(group, url))._replace(libraries=None)
    lines = [f"{key} = {value}" for key, value in settings.items()] + ["", "[site]"]
    lines += [f"{key} = {_quoted(value)}" for key, value in site._asdict().items() if value]
    files[SETTINGS] = "\n".join([*lines, ""]).encode()

    batch = _field(payload, "batch", dict) or {}
    size = _field(batch, "size", int) or 1
    warnings = cautions if tests else [*cautions, tr("it came with no samples")]
    fields = {"title": name, "url": url, "contest": group}
    contest = _field(batch, "id", str) or "", size
    return Imported(name, files, warnings, contest, fields, "interactor" in settings)


def _limits(payload: object, cautions: list[str]) -> dict[str, str]:
    settings, least = {}, LEAST_MEMORY_MB
    for key, field, unit in (("time_limit", "timeLimit", 1000), ("memory_limit", "memoryLimit", 1)):
        value = _field(payload, field, int | float) or 0
        if key == "memory_limit" and 0 < value < least:
            cautions.append(
                tr(
                    "the site allows {value:g} MB, but we measure no less than {least}",
                    value=value,
                    least=least,
                )
            )
            value = least
        try:
            settings[key] = f"{checked_number(key, value / unit, field):.10g}"
        except (JudgeError, OverflowError):
            cautions.append(tr(MISSING_LIMITS[key]))
    return settings


def _streams(payload: object, cautions: list[str]) -> dict[str, str]:
    settings = {}
    for key, stream in (("input", "stdin"), ("output", "stdout")):
        table = _field(payload, key, dict) or {}
        kind = _field(table, "type", str)
        name = _field(table, "fileName", str) or ""
        if kind == "file" and is_plain_name(name):
            settings[f"{key}_file"] = _quoted(name)
        elif kind not in (None, stream):
            cautions.append(
                tr(
                    "the site uses a file for {key}, but names none; {stream} is used",
                    key=key,
                    stream=stream,
                )
            )
    if _field(payload, "interactive", bool):
        return {"interactor": _quoted(INTERACTOR)}
    return settings


def folder_name(title: str, kind: str) -> str:
    words = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", title))
    stem = words.encode()[:NAME_BYTES].decode(errors="ignore").strip("-") or kind
    return f"{stem}-{kind}" if is_reserved(stem) else stem


def by_id(problem: Imported) -> list[str]:
    """Such as 1900 and A. Where the address does not tell, the title."""
    found = next(filter(None, (re.search(pattern, problem.fields["url"]) for pattern in IDS)), None)
    return list(found.groups()) if found else [problem.name]


def write_problem(problem: Imported, parent: Path, name: str) -> tuple[Path, bool]:
    """Return the problem's folder, and whether it is new. An existing folder is never touched."""
    names = numbered(folder_name(name, "problem"))
    while (folder := parent / next(names)).exists() or folder.is_symlink():
        paths = {folder / name: data for name, data in problem.files.items()}
        is_all = len(entries(folder / SAMPLES)) == len(paths) - 1
        if is_all and all(
            path.is_file() and _unnoted(path.read_bytes()) == _unnoted(data)
            for path, data in paths.items()
        ):
            return folder, False
    folder.mkdir(parents=True)
    try:
        (folder / SAMPLES).mkdir()
        for name, data in problem.files.items():
            (folder / name).write_bytes(data)
    except OSError:
        shutil.rmtree(folder)
        raise
    return folder, True


def _unnoted(file: bytes) -> bytes:
    """A problem is the same whatever the language of its note."""
    return re.sub(rb'(?m)^note = ".*\n', b"", file)


def _field(table: object, key: str, kind: Any) -> Any:  # noqa: ANN401
    if not isinstance(table, dict):
        raise ValueError(f"expected an object with `{key}`")
    if not isinstance(table.get(key), kind | None):
        raise ValueError(f"`{key}` has the wrong type")
    return table.get(key)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f\x7f]', lambda char: f"\\u{ord(char[0]):04x}", text) + '"'


def save_problem(
    problem: Imported, parent: Path, template: Path | None, is_by_id: bool
) -> tuple[Path, bool]:
    """Its folder is made under `parent`. Returns the solution there, and whether that is new."""
    name = SOLUTION + (template.suffix if template else ".py")
    text = template.read_bytes() if template else f"{tr(STARTER)}\n".encode()
    place = str(parent)
    for field, value in problem.fields.items():
        mark = "{{" + field + "}}"
        place = place.replace(mark, folder_name(value, field))
        text = text.replace(mark.encode(), printable(value).encode())  # on one line, for a comment
    *contest, own = by_id(problem) if is_by_id else [problem.name]
    parent = Path(place, *(folder_name(one, "contest") for one in contest))
    with signals.held():
        folder, is_new = write_problem(problem, parent, own)
        if is_new:
            (folder / name).write_bytes(text)
    if (folder / name).exists():
        return folder / name, is_new
    return min(solutions_in(folder), default=folder / name), is_new  # in another language
