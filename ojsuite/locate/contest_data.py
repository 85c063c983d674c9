"""A contest's problems, from its data as that is handed out: wrapped in folders, or flat."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import natural, real_path, walk
from ojsuite.core.messages import UNPACKED, JudgeError, deferred, short_path, tr
from ojsuite.core.pairs import FOLDER_WORDS
from ojsuite.importers import is_configured
from ojsuite.locate.archives import NewFolder, folder_for, is_archive
from ojsuite.locate.tree import TEST_FOLDERS, Tree, has_settings

# Names for some of one problem's tests. They count only where nobody has handed in such a source.
PART = (
    r"(?i)(sub(task)?|group|batch|st|tests?|(test)?(cases?|data)|in(put)?|out(put)?|samples?"
    r"|example|ex|secret|pretest|small|tiny|medium|large|big|max|min|rand(om)?|edge|corner|hack"
    r"|hand|extra|easy|hard|seed|子任务|样例)?[-_ \d]*"
)
WHOSE_TEST = deferred(
    "which problem is {file} for? Put it in a folder that is named for the problem, or name it "
    "like road1.in, or add it to `ignore` in ojsuite.toml"
)


class Found(NamedTuple):
    folder: Path  # Or a zip. It bears the problem's name, and is empty if all tests are loose.
    loose: frozenset[Path] = frozenset()  # Its tests that lie among those of other problems.


class ContestData:
    """`handed_in` counts the sources of each name. They tell a problem from a wrapper."""

    def __init__(self, top: Path, handed_in: Counter[str], new_folder: NewFolder) -> None:
        self.tree, self.new_folder = Tree(top), new_folder
        self.handed_in = handed_in
        self.sure_names = {n for n in handed_in if n not in TEST_FOLDERS and not n.isdigit()}
        self.leftovers: list[Path] = []  # The files that are part of no problem.

    def problems(self, apart: Path) -> list[Found]:
        """`apart` is the folder of solutions, which may lie inside."""
        found: dict[str, Found] = {}
        for one in self._problems_in(self.tree.top, apart.resolve()):
            name = one.folder.stem if one.folder.is_file() else one.folder.name
            if (other := found.setdefault(name.lower(), one)) != one:
                places = [short_path(min(each.loose, default=each.folder)) for each in (other, one)]
                message = tr(
                    "both {one} and {other} hold tests of {name}; name the folder that you mean, "
                    "or add one of them to `ignore` in an ojsuite.toml beside it",
                    one=places[0],
                    other=places[1],
                    name=name,
                )
                raise JudgeError(message)
        return list(found.values())

    def _problems_in(self, wrapper: Path, apart: Path) -> Iterator[Found]:
        own, wrappers, files = dict[str, Path](), list[Path](), list[Path]()
        for path in self.tree.entries(wrapper):
            if real_path(path) == apart:
                continue
            is_packed = is_archive(path) and not folder_for(path).is_dir()
            if is_packed and path.stem.lower() in self.sure_names:
                yield Found(path)
            elif not path.is_dir() or path.name.lower() in FOLDER_WORDS:
                files += self._files_in(path) if path.is_dir() else [path]
            elif not has_settings(path) and not is_configured(path) and not self._bases_in(path):
                self.leftovers += self._files_in(path)
            elif self._wraps(path) or path.name.lower() in own:
                wrappers.append(path)
            else:
                own[path.name.lower()] = path
        loose = self._sort_loose(wrapper, files, own)
        for name in sorted(own.keys() | loose.keys(), key=natural):
            spelt, tests = loose.get(name, (name, []))
            if name not in own:
                own[name] = self.new_folder() / UNPACKED / spelt
                own[name].mkdir(parents=True)
            yield Found(own[name], frozenset(tests))
            inner = (one for one in Tree(own[name]).problems() if one != own[name])
            yield from (Found(one) for one in inner if self.tree.is_apart(own[name], one))
        for path in wrappers:
            yield from self._problems_in(path, apart)

    def _wraps(self, folder: Path) -> bool:
        name = folder.name.lower()
        if has_settings(folder) or is_configured(folder) or folder.is_symlink():
            return False
        tests = self.tree.test_files(folder, self._files_in(folder))
        if not re.fullmatch(PART, name) and all(has_word(test.path.name, name) for test in tests):
            return False  # Its tests bear its name, as seq21.in does that of seq2.
        bases = self._bases_in(folder)
        inner = (bases & self.sure_names) - {name}
        if name in self.sure_names:  # One pupil's day1.cpp must not outvote the class.
            votes = sum(self.handed_in[one] for one in inner if not re.fullmatch(PART, one))
            return votes >= 2 * self.handed_in[name]
        if inner:
            return True
        if name not in self.handed_in and name in TEST_FOLDERS:
            return True
        has_own = self.tree.has_tests(folder)
        return not has_own and not all(re.fullmatch(PART, base) for base in bases - {name})

    def _files_in(self, folder: Path) -> Iterator[Path]:
        return filter(self.tree.is_open, walk(folder, self.tree.is_open))

    def _bases_in(self, folder: Path) -> set[str]:
        """Return the names of its tests, less their numbers, and of the folders above them."""
        tests = self.tree.test_files(folder, self._files_in(folder))
        paths = (test.name.lower().split("/") for test in tests)
        return {name for *folders, last in paths for name in (*folders, _base_of(last))}

    def _sort_loose(
        self, wrapper: Path, files: list[Path], folders: Collection[str]
    ) -> dict[str, tuple[str, list[Path]]]:
        """By a problem's name in lower case: that name as it is spelt, and the problem's files."""
        tests = {test.path: test for test in self.tree.test_files(wrapper, files)}
        self.leftovers += [file for file in files if file not in tests]
        bases = {_base_of(test.name).lower(): _base_of(test.name) for test in tests.values()}
        names = {name for name in bases if name in self.sure_names or not re.fullmatch(PART, name)}
        names |= set(folders)
        sorted_out: dict[str, tuple[str, list[Path]]] = {}
        for file, test in tests.items():
            base = _base_of(test.name).lower()
            alike = [name for name in names if name != base and has_word(base, name)]
            if base in self.sure_names or base in folders or not alike:
                alike = [base] if base in names else []
            if not alike:
                raise JudgeError(tr(WHOSE_TEST, file=short_path(file)))
            name = max(alike, key=lambda name: (name in self.sure_names, len(name), name))
            sorted_out.setdefault(name, (bases.get(name, name), []))[1].append(file)
        return sorted_out


def _base_of(test: str) -> str:
    """That is road for road3, and T1 for T1_3."""
    return re.sub(r"[-_. ]?\d+$", "", test)


def has_word(text: str, word: str) -> bool:
    """So road_hack, ex_road and road2 have the word road, and roads has not."""
    return bool(re.search(rf"(?i)(?<![a-z]){re.escape(word)}(?![a-z])", text))
