"""Find, in all that a compiler said, the one error that matters: the first."""

import re
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import deferred

PLACE = (
    r"(?m)^(?P<file>\S.*?):(?P<line>\d+):(?:\d+:)? +(?P<aside>warning: |note: )?"
    r"(?:(?:fatal )?(?:error(?:\[\w+\])?: |(?=\w+Error: ))(?P<error>.*))?"
)
# Python, Rust and Node give a place in ways that an editor does not read.
OTHER_PLACES = {
    r'(?m)^  File "(.+)", line (\d+)\n((?: .*\n)*)(\w*Error: .*)': r"\1:\2: \4\n\3",
    r"(?m)^((?:error|warning).*)\n *--> (.+:\d+:\d+)$": r"\2: \1",
    r"(?m)\A(.+:\d+)\n(.*\n.*\n)\n(SyntaxError: .*)[\s\S]*": r"\1: \3\n\2",
}
# Each of these lines starts something new. Any other line quotes the source or adds a detail.
HEADING = r"(?m)^(?=\S.*?:\d+:|\S.*: (?:In|At) |In file included )"
# These errors come with no line.
UNPLACED = r"undefined reference to .*|relocation truncated to fit|.::main. must return .*"
LIBRARY = r"[/\\]include[/\\]"
# We put this before what a compiler says of a source that it cannot read.
SAVE_AS_UTF8 = deferred("the source is not UTF-8 (GBK, perhaps); save it as UTF-8")


class FirstError(NamedTuple):
    words: str  # What the compiler says is wrong.
    line: int  # The line of the solution that the error is in, or that leads to it; or else 0.
    quote: str = ""  # It is the error as it was printed, with those notes that are about own code.
    notes: str = ""  # These are all its notes, the library's too.
    others: int = 0  # So many errors come after it.


def unify_places(said: str) -> str:
    """Return it with each place written as `file:line:`."""
    for pattern, place in OTHER_PLACES.items():
        said = re.sub(pattern, place, said)
    return said


def find_first_error(said: str, solution: Path) -> FirstError | None:
    """An error that lies in the library gets no quote, as its own lines would help nobody."""
    parts = [re.match(PLACE, part) for part in re.split(HEADING, unify_places(said))]
    places = [place for place in parts if place]
    errors = [place for place in places if place["error"]]
    if not errors:
        unplaced = re.search(UNPLACED, said)
        return FirstError(unplaced[0], line=0, quote=unplaced[0]) if unplaced else None
    at, notes = places.index(errors[0]), []
    for place in places[at + 1 :]:
        if place["aside"] != "note: ":
            break
        notes.append(place)
    leading = [place for place in reversed(places[: at + 1]) if not place["aside"]]
    own = [place for place in leading + notes if Path(place["file"]).name == solution.name]
    is_in_library = own and own[0] is not errors[0] and re.search(LIBRARY, errors[0]["file"])
    shown = [errors[0], *filter(_is_for_a_pupil, notes)]
    return FirstError(
        errors[0]["error"],
        line=int(own[0]["line"]) if own else 0,
        quote="" if is_in_library else "".join(place.string for place in shown).rstrip("\n"),
        notes="".join(note.string for note in notes),
        others=len(errors) - 1,
    )


def _is_for_a_pupil(note: re.Match[str]) -> bool:
    """An indented note tells why one of the library's overloads does not fit."""
    return not re.search(LIBRARY, note["file"]) and not note.string.startswith(" ", note.end())
