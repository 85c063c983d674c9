"""Draw an input of a problem."""

from pathlib import Path

from ojsuite.core.messages import JudgeError
from ojsuite.core.process.pool import Pool
from ojsuite.course.illustration import picture_of
from ojsuite.problem.spec import has_hook
from ojsuite.runtime.system.native import native


def draw_input(folder: Path, text: str) -> str | None:
    """Return it as SVG, if the problem can draw it."""
    try:
        if not has_hook(folder, "picture"):
            return None
        with Pool(1, folder, native.start_runner) as pool:
            (given := pool.lane.file("drawn.in")).write_text(text, "utf-8", "replace", "")
            return picture_of(pool.lane, folder, given)
    except (JudgeError, OSError):  # The input is shown all the same; `generate` tells the author.
        return None
