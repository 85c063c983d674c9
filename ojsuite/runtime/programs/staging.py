"""A program of a Kattis package, with its constants and included code."""

from pathlib import Path

from ojsuite.core.folders import walk
from ojsuite.core.process.lane import Lane
from ojsuite.runtime.programs.languages import Language
from ojsuite.runtime.programs.source import Source


def stage(lane: Lane, source: Source, language: Language) -> Path:
    """Return the source, or else a copy of it with what its package changes."""
    files = files_of(source.path)
    if source.include:
        names = (*language.aliases, language.key, "default")
        folders = [source.include / name for name in names if (source.include / name).is_dir()]
        files |= files_of(folders[0]) if folders else {}
    marks = [mark.encode() for mark, _ in source.constants]
    has_marks = any(mark in file.read_bytes() for file in files.values() for mark in marks)
    if not has_marks and files == files_of(source.path):
        return source.path
    return copied(files, source, lane.new_folder() / source.path.stem)


def files_of(path: Path) -> dict[Path, Path]:
    if path.is_dir():
        return {file.relative_to(path): file for file in walk(path)}
    return {Path(path.name): path}


def copied(files: dict[Path, Path], source: Source, folder: Path) -> Path:
    for name, file in files.items():
        data = file.read_bytes()
        for mark, value in source.constants:
            data = data.replace(mark.encode(), value.encode())
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        (folder / name).chmod(0o755)  # archives lose the mode
    return folder
