"""Keep a failing input and its answer, and never overwrite a file."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from ojsuite.core.compare import identical
from ojsuite.core.messages import short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.text import numbered


def save_case(case: Case, folder: Path | None, note: Callable[[str], None]) -> Path:
    """Return where the pair now is, without its suffixes."""
    if folder:
        try:
            return _save(case, folder)
        except OSError as error:
            place = short_path(folder)
            note(tr("cannot save in {folder}: {reason}", folder=place, reason=error.strerror))
    return _save(case, Path(tempfile.mkdtemp(prefix="failed-")))


def _save(case: Case, folder: Path) -> Path:
    """Copy the pair under a name that is free, or that already holds it."""
    folder.mkdir(parents=True, exist_ok=True)
    names = numbered(case.name)
    while True:
        stem = folder / next(names)
        pairs = {stem.with_suffix(".in"): case.input, stem.with_suffix(".out"): case.answer}
        if all(not saved.exists() or identical(saved, made) for saved, made in pairs.items()):
            for saved, made in pairs.items():
                if not saved.exists():
                    shutil.copyfile(made, saved)
            return stem
