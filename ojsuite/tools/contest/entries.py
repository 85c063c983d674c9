"""Who has handed in, and which file counts for each problem."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from ojsuite.core.folders import entries, natural
from ojsuite.core.messages import short_path, tr
from ojsuite.course.naming import ARCHIVES, OTHER_ARCHIVES
from ojsuite.problem.judging import not_compiled
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.tree import folders_in
from ojsuite.runtime.programs.languages import language_of

PACKED = (*ARCHIVES, *OTHER_ARCHIVES)
DEEPEST = 3


def entry_for(problem: Problem, folder: Path, note: Callable[[str], None]) -> Path | Result:
    """The source to judge; or, if there is none, the result of that."""
    name = problem.name
    sources, misspelt = _sources_for(name, folder)
    for other in map(short_path, sources[1:]):
        note(tr("{file} is judged, and {other} is not", file=short_path(sources[0]), other=other))
    if sources:
        return sources[0]
    why = tr(
        "there is no {name}.cpp or {name}/{name}.cpp in {folder}",
        name=name,
        folder=short_path(folder),
    )
    if misspelt:
        why = tr(
            "{file} scores 0, because its letter case differs from the name {name}",
            file=short_path(misspelt[0]),
            name=name,
        )
    elif misnamed := misnamed_for(name, folder):
        why = tr(
            "{file} scores 0, because it must be named {name}.cpp",
            file=short_path(misnamed),
            name=name,
        )
    return not_compiled(problem, folder / f"{name}.cpp", why)


def _sources_for(name: str, folder: Path) -> tuple[list[Path], list[Path]]:
    """The problem's sources, the one to judge first; and those that differ only in letter case."""
    sources = [f for f in _files_near(name, folder) if language_of(f)]
    alike = [file for file in sources if file.stem.lower() == name.lower()]
    alike.sort(key=lambda file: file.suffix != ".cpp")
    exact = [
        file
        for file in alike
        if file.name == name + file.suffix.lower()
        and (file.parent == folder or file.parent.name == name)
    ]
    return exact, [file for file in alike if file not in exact]


def _files_near(name: str, folder: Path) -> list[Path]:
    inner = [f for sub in entries(folder) if sub.name.lower() == name.lower() for f in entries(sub)]
    return list(filter(os.path.isfile, [*inner, *entries(folder)]))


def misnamed_for(name: str, folder: Path) -> Path | None:
    """Such as road.cpp.txt, Road.cpp or road/main.cpp."""
    for file in _files_near(name, folder):
        is_source = language_of(file) or language_of(file.with_suffix(""))
        if is_source and (file.parent != folder or file.name.lower().startswith(name.lower())):
            return file
    return None


def has_entries(folder: Path, names: Collection[str]) -> bool:
    return os.access(folder, os.R_OK | os.X_OK) and any(misnamed_for(n, folder) for n in names)


def desk_in(folder: Path, names: Collection[str], depth: int = DEEPEST) -> Path | None:
    """The folder with a person's entries, below any that only wrap it."""
    if has_entries(folder, names):
        return folder
    inner = folders_in(folder) if depth and os.access(folder, os.R_OK | os.X_OK) else []
    desks = [desk for one in inner if (desk := desk_in(one, names, depth - 1))]
    return desks[0] if len(desks) == 1 else None


def others_in(folder: Path, names: Sequence[str]) -> dict[str, Path]:
    """The folders and archives that are not named for a problem. A folder hides its archive."""
    places = {one.stem: one for one in entries(folder) if one.name.lower().endswith(PACKED)}
    places |= {one.name: one for one in folders_in(folder)}
    taken = {name.lower() for name in names}
    return {name: places[name] for name in sorted(places, key=natural) if name.lower() not in taken}


def people_in(folder: Path, names: Sequence[str], apart: Collection[Path]) -> dict[str, Path]:
    """Each one's folder or archive, by name. There are none if the folder is one person's."""
    if has_entries(folder, names):
        return {}
    people = {
        name: at for name, at in others_in(folder, names).items() if at.resolve() not in apart
    }
    wrappers = [at for at in people.values() if at.is_dir() and not at.is_symlink()]
    if len(people) == len(wrappers) == 1 and len(inner := people_in(wrappers[0], names, apart)) > 1:
        return inner
    return people
