"""Start a problem: a small one that works, with a TODO at each thing to replace."""

import re
from pathlib import Path

from ojsuite.core.folders import walk
from ojsuite.core.messages import JudgeError, short_path
from ojsuite.importers.layout import PROBLEMS, current_suite, is_installed
from ojsuite.problem.file_names import is_reserved
from ojsuite.tools.authoring.audit import TEMPLATE


def new_problem(slug: str, here: Path) -> list[Path]:
    """Return the files that it writes."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,63}", slug):
        raise JudgeError(f"'{slug}' is not a slug: use up to 64 of a to z, 0 to 9 and hyphens")
    if is_reserved(slug):
        raise JudgeError(f"Windows reserves the name '{slug}'; choose another")
    suite = current_suite(here)
    folder = (here if is_installed(suite) else suite) / PROBLEMS / slug
    if is_installed(folder):
        raise JudgeError("the installed problems are read-only; work in a folder of your own")
    if folder.exists():
        raise JudgeError(f"{short_path(folder)} already exists")
    files = {folder / template.relative_to(TEMPLATE): template for template in walk(TEMPLATE)}
    for file, template in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(template.read_bytes())
    return list(files)
