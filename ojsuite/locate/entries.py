"""Which of a person's files counts for each problem, and what became of the others."""

import filecmp
import os
import re
from collections.abc import Sequence
from pathlib import Path

from ojsuite.core.messages import UNPACKED, deferred, short_path, tr
from ojsuite.core.pairs import test_file
from ojsuite.importers.layout import is_source
from ojsuite.locate.contest_data import has_word
from ojsuite.locate.names import names_of, plain
from ojsuite.locate.people import Item, is_spare, readable
from ojsuite.locate.plan import Entrant, Handed
from ojsuite.locate.strays import list_briefly
from ojsuite.locate.tree import has_settings
from ojsuite.problem.package import Package
from ojsuite.runtime.programs.languages import language_of

WRONG_CASE = deferred("{file} scores 0, because its letter case differs from the name {name}")
WRONG_NAME = deferred("{file} scores 0, because it must be {name}.cpp or {name}/{name}.cpp")
NOT_A_NAME = deferred(
    "{file} scores 0, because its name must be just the problem's title or site id, or {name}, "
    "and then an ending such as .cpp"
)
NO_LANGUAGE = deferred(
    "{file} scores 0, because it is not a source in a language that we know; "
    "languages.toml can add one"
)


def choose_entries(
    name: str, items: Sequence[Item], problems: Sequence[Package], top: Path
) -> tuple[Entrant, list[str]]:
    """Return one person's entries, and notes that account for each of their other sources."""
    names = {problem.name.lower() for problem in problems}
    ordered = sorted(items, key=_preference)
    handed, notes = [], []
    unused = {item.path for item in items if item.is_source}
    for problem in problems:
        meant = [item for item in ordered if _is_meant_for(problem.name, item, names)]
        files = [item.path for item in meant]
        right = [item.path for item in meant if _is_named_rightly(problem, item, names)]
        pointing = [item.path for item in meant if item.problem and language_of(item.path)]
        if not right and len(pointing) == 1:
            right = pointing
        handed.append(Handed(right[0]) if right else _explain_lack(problem.name, meant, items, top))
        for other in unused.intersection(files) if right else ():
            if not filecmp.cmp(right[0], other, shallow=False):
                said = deferred("{file} is judged, and {other} is not")
                notes.append(tr(said, file=short_path(right[0]), other=short_path(other)))
        unused -= set(files) if right else {handed[-1].file}
    found = {one.file for one in handed}
    notes += [one.why for one in handed if name and one.fault and one.file.is_file()]
    notes += [item.obstacle for item in items if item.obstacle and item.path not in found]
    return Entrant(name, handed), sorted(set(notes)) + note_unjudged(sorted(unused))


def read_names_as_run(items: Sequence[Item], problems: Sequence[Package]) -> list[Item]:
    """A source or a folder may then be named by its problem's slug, title or id on a site."""
    meanings = {alias: problem.name for problem in problems for alias in names_of(problem.folder)}
    meanings |= {plain(problem.name): problem.name for problem in problems}

    def read_name(item: Item) -> Item:
        folders = tuple(meanings.get(plain(readable(name)), name) for name in item.folders)
        item, stem = item._replace(folders=folders), readable(item.path.stem)
        if not item.is_source:
            return item
        if plain(stem) in meanings and language_of(item.path):
            return item._replace(problem=meanings[plain(stem)], is_named_well=True)
        # Pupils also write P1048采药.cpp, 1048.cpp and P1048/main.cpp.
        place = f"{readable(item.path.parent.name)}/{stem}".casefold()
        near = {
            problem
            for name, problem in meanings.items()
            if name == f"p{stem}" or re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z\d])", place)
        }
        return item._replace(problem=near.pop()) if len(near) == 1 else item

    return list(map(read_name, items))


def note_unjudged(files: Sequence[Path]) -> list[str]:
    said = deferred("these sources are nobody's entry for a problem, and are not judged: {files}")
    return [tr(said, files=list_briefly(files))] if files else []


def _preference(item: Item) -> tuple[int, ...]:
    """Of two files for a problem, the lesser counts."""
    is_cpp, is_packed = item.path.suffix == ".cpp", UNPACKED in item.path.parts
    is_in_own_folder = item.path.parent.name == item.path.stem
    rank = not item.is_source, is_spare(item.folders), is_packed, len(item.folders)
    return *rank, not is_cpp, not is_in_own_folder


def _is_meant_for(name: str, item: Item, names: set[str]) -> bool:
    if not os.path.isfile(item.path) or item.is_folder or test_file(item.path.parent, item.path):
        return False
    if item.stem in names or not item.is_source:
        return item.stem == name.lower()
    return item.path.parent.name.lower() == name.lower() or has_word(item.stem, name)


def _is_named_rightly(problem: Package, item: Item, names: set[str]) -> bool:
    """Old data is all in capitals, as DOS wrote it, and so does not tell the name's letter case."""
    if item.problem:
        return item.is_named_well
    file = item.path
    is_case_unknown = problem.name.isupper() and not has_settings(problem.folder)
    spellings = {problem.name, problem.name.lower()} if is_case_unknown else {problem.name}
    is_placed = file.parent.name in spellings or file.parent.name.lower() not in names
    is_named = file.stem in spellings and file.suffix.islower()
    return is_placed and is_named and language_of(file) is not None


def _explain_lack(name: str, meant: Sequence[Item], items: Sequence[Item], top: Path) -> Handed:
    files = [item.path for item in meant]
    sources = [file for file in files if is_source(file)]
    if closed := None if sources else next((item for item in items if item.obstacle), None):
        return Handed(closed.path, tr("cannot be opened"), closed.obstacle)
    if not files:
        folder = next((item.path for item in items if item.is_folder and item.folders), top)
        said = deferred("there is no {name}.cpp or {name}/{name}.cpp in {folder}")
        return Handed(
            folder / f"{name}.cpp", tr("no file"), tr(said, name=name, folder=short_path(folder))
        )
    file, fault = files[0], tr("wrong file name")
    if not language_of(file) and not language_of(file.with_suffix("")):
        said, fault = NO_LANGUAGE, tr("only {file}", file=file.name)
    elif meant[0].problem:
        said = NOT_A_NAME
    elif file.stem != name and file.stem.lower() == name.lower():
        said = WRONG_CASE
    else:
        said = WRONG_NAME
    return Handed(file, fault, tr(said, file=short_path(file), name=name))
