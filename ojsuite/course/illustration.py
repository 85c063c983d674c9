"""The picture of an input, from the hook `picture` of the problem's spec.py."""

import json
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.process.lane import Lane
from ojsuite.problem.spec import has_hook, spec_of
from ojsuite.runtime.checking.hooks import call_hook

MOST_INPUT_BYTES, MOST_DATA_BYTES = 1 << 16, 1 << 16


def picture_of(lane: Lane, folder: Path, given: Path) -> str | None:
    """Return it as SVG, if the problem has the hook and the input is small enough for it."""
    if not has_hook(folder, "picture") or given.stat().st_size > MOST_INPUT_BYTES:
        return None
    from ojsuite.pictures import drawn
    from ojsuite.pictures.canvas import sheet

    call_hook(lane, spec_of(folder), "picture", given, data := lane.file("picture"))
    try:
        if data.stat().st_size > MOST_DATA_BYTES:
            raise ValueError(f"it is over {MOST_DATA_BYTES:,} bytes as JSON")
        picture = json.loads(data.read_bytes())
        return None if picture is None else sheet([("", drawn(picture))])
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
        spec = short_path(spec_of(folder))
        raise JudgeError(f"{spec}: what picture() returns cannot be drawn: {error!r}") from None
