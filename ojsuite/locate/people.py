"""Who has handed in. The people are found by working upwards from the sources."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import natural, real_path
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.importers.layout import is_source
from ojsuite.locate.archives import (
    OTHER_ARCHIVES,
    ZIPS,
    NewFolder,
    as_folder,
    folder_for,
    is_archive,
    listing,
)
from ojsuite.locate.tree import Tree

DAY = r"(?i)(day|round)[-_ ]?\d|第.[天试]|[一二]试"
SPARE = r"(?i)(.*[-_ .])?(backups?|bak|old|copy|te?mp|brute)([-_ .\d].*)?|.*(备份|副本|暴力|对拍).*"
DEEPEST_ZIP, DEEPEST_FOLDER = 3, 64
Folders = tuple[str, ...]
EntriesByFolder = dict[Folders, set[str]]  # Each folder that has entries, with their problems.


class Item(NamedTuple):
    """A file, a folder or an archive that has been handed in."""

    path: Path
    folders: Folders  # Those that lead to it, and a folder's own name. An archive counts as one.
    is_folder: bool = False
    obstacle: str = ""  # Why it cannot be opened.
    problem: str = ""  # In homework, the problem that its name or its folder points to.
    is_named_well: bool = False  # In homework, its name is just one of that problem's.

    @property
    def stem(self) -> str:
        return "" if self.is_folder else (self.problem or self.path.name.partition(".")[0]).lower()

    @property
    def is_source(self) -> bool:
        return not self.is_folder and is_source(self.path)


def collect(top: Path, apart: Path | None, new_folder: NewFolder) -> list[Item]:
    """Return all that lies under the top and in the zips there, except in the folder `apart`."""
    tree, apart = Tree(top), apart and apart.resolve()

    def items_in(
        folder: Path, folders: Folders, above: Sequence[Path], zips: int
    ) -> Iterator[Item]:
        for path in tree.entries(folder):
            if (real := real_path(path)) == apart or real in above:
                continue
            is_packed = is_archive(path)
            if not is_packed and not os.path.isdir(path):
                yield Item(path, folders)
                continue
            inner = (*folders, folder_for(path).name if is_packed else path.name)
            yield Item(path, inner, is_folder=True)
            try:
                if len(inner) > DEEPEST_FOLDER:
                    top_name = short_path(top / inner[0])
                    raise JudgeError(
                        tr(
                            "{folder} has folders that are nested too deep to be read",
                            folder=top_name,
                        )
                    )
                if not is_packed or (zips < DEEPEST_ZIP and _may_hold_sources(path)):
                    opened = as_folder(path, new_folder)
                    depth = zips + 1 if is_packed else zips
                    yield from items_in(opened, inner, [*above, real], depth)
            except (JudgeError, OSError) as error:
                yield Item(path, inner, is_folder=True, obstacle=str(error))

    return list(items_in(top, (), [top.resolve()], 0))


def _may_hold_sources(archive: Path) -> bool:
    """Pupils keep the zip of large samples too, which would be slow to unpack for each."""
    files = listing(archive)
    return files is None or any(is_source(f) or f.suffix in ZIPS + OTHER_ARCHIVES for f in files)


def sort_by_person(items: Sequence[Item], names: Sequence[str]) -> dict[str, list[Item]]:
    """Return each person's items, and under "" all others, as all are for just one person."""
    taken = {name.lower() for name in names}

    def may_name_a_person(folder: str) -> bool:
        return folder.lower() not in taken and not re.fullmatch(DAY, folder)

    items = [one._replace(folders=tuple(filter(may_name_a_person, one.folders))) for one in items]
    handed_in: EntriesByFolder = {}
    for item in items:
        if item.is_source and (problems := taken & {item.stem, item.path.parent.name.lower()}):
            handed_in.setdefault(item.folders, set()).update(problems)
    has_only_backups = handed_in and all(is_spare(place[:1]) for place in handed_in)
    if has_only_backups or (() in handed_in and not _is_room((), handed_in)):
        return {"": items}
    subfolders: dict[Folders, set[Folders]] = {}
    for item in (item for item in items if item.folders):
        subfolders.setdefault(item.folders[:-1], set()).add(item.folders)
    name_of = _name_people(dict(_homes_in((), handed_in, subfolders)))
    people: dict[str, list[Item]] = {"": []}
    for item in items:
        above = (item.folders[:depth] for depth in range(len(item.folders) + 1))
        people.setdefault(next(filter(None, map(name_of.get, above)), ""), []).append(item)
    return {name: people[name] for name in sorted(people, key=natural)}


def _homes_in(
    room: Folders, handed_in: EntriesByFolder, subfolders: dict[Folders, set[Folders]]
) -> Iterator[tuple[Folders, set[str]]]:
    """Return each person's folder, with the problems that it has entries for."""
    inside: dict[Folders, EntriesByFolder] = {folder: {} for folder in subfolders.get(room, ())}
    for place in handed_in.keys() - {room}:
        inside[place[: len(room) + 1]][place] = handed_in[place]
    has_rooms = any(_is_room(folder, own) for folder, own in inside.items())
    for folder, own in inside.items():
        is_bare = folder in subfolders and folder not in own
        is_wrapper = is_bare and len(inside) == 1 and len(own) > 1
        is_small_room = is_bare and has_rooms and len(own) < 2
        if is_wrapper or is_small_room or _is_room(folder, own):
            yield from _homes_in(folder, own, subfolders)
        else:
            yield folder, set().union(*own.values())


def _is_room(folder: Folders, handed_in: EntriesByFolder) -> bool:
    """Is it a room, where two folders have one problem? It may hold a few files of a teacher."""
    below = [
        handed_in[place]
        for place in handed_in
        if place != folder and not is_spare(place[len(folder) :])
    ]
    return bool(_shared(below)) and sum(map(len, below)) >= 2 * len(handed_in.get(folder, ()))


def _name_people(homes: EntriesByFolder) -> dict[Folders, str]:
    """Folders of one name are one person's if they are for different papers, as on two days."""
    rooms: dict[Folders, list[set[str]]] = {}
    for home, problems in homes.items():
        rooms.setdefault(home[:-1], []).append(problems)
    papers = {room: _shared(problem_sets) for room, problem_sets in rooms.items()}
    alike: dict[str, list[set[str]]] = {}
    for home, problems in homes.items():
        alike.setdefault(home[-1], []).append(problems | papers[home[:-1]])
    is_level, names = len(set(map(len, homes))) == 1, {}
    for home in homes:
        is_enough = not _shared(alike[home[-1]]) and (is_level or len(alike[home[-1]]) > 1)
        names[home] = home[-1] if is_enough else "/".join(home)
    return names


def _shared(problem_sets: Iterable[set[str]]) -> set[str]:
    """Return the problems that are in more than one of the sets."""
    counts = Counter(name for problems in problem_sets for name in problems)
    return {name for name, count in counts.items() if count > 1}


def is_spare(folders: Folders) -> bool:
    return any(re.fullmatch(SPARE, folder) for folder in folders)


def readable(text: str) -> str:
    """A zip from Chinese Windows leaves GBK names when Linux unpacks it, so decode those."""

    def from_gbk(name: re.Match[str]) -> str:
        if not re.search("[\udc80-\udcff]", name[0]):
            return name[0]
        return name[0].encode(errors="surrogateescape").decode("gb18030", "surrogateescape")

    return re.sub(r"[^/\s]+", from_gbk, text)
