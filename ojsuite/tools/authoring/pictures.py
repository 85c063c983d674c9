"""The pictures of the samples that a problem's statements show."""

import re
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import clean
from ojsuite.course.illustration import picture_of
from ojsuite.problem.spec import has_hook
from ojsuite.runtime.schema import read_text


def sample_pictures(lane: Lane, folder: Path) -> dict[Path, str]:
    """Return each samples/NAME.svg, as it should be. One that somebody else drew is left alone."""
    if not has_hook(folder, "picture"):
        return {}
    texts = "".join(map(read_text, folder.glob("statement*.md")))
    pictures = {}
    for name in sorted(set(re.findall(r"\]\((samples/[\w-]+\.svg)\)", texts))):
        file = folder / name
        if file.exists() and b'id="ojsuite-picture"' not in file.read_bytes():
            continue
        given = clean(file.with_suffix(".in"), lambda: lane.file("clean.in"))
        if not (picture := picture_of(lane, folder, given)):
            raise JudgeError(f"picture() gives nothing for {short_path(file)}")
        pictures[file] = picture
    return pictures
