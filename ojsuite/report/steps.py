"""A recorded run in words, and as the table that a teacher would draw."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.core.text import decode, printable, shorten
from ojsuite.report.layout import VERBATIM, Line, Span, cells, pad, spans_of, wrapped
from ojsuite.trace.model import Recording, Sighting

MOST_UNFOLDED, MOST_ROWS, LEAD_IN = 120, 90, 6
MOST_SUMMED_UP, MOST_QUOTED, DEEPEST_INDENT = 6, 60, 6
PIPED_WIDTH = 120
CUT = deferred("the record is cut after {count:,} steps, though the program goes on")


class Words:
    """What each step did. The page shows the same words as the table."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        names = [
            {one.name for one in recording.variables if (one.call < 0) == is_global}
            for is_global in (True, False)
        ]
        self.shared_names = names[0] & names[1]

    def spell(self, sighting: Sighting) -> str:
        """A global is marked if a local has its name too, as they are so easily taken for one."""
        name, text = sighting.name, sighting.text
        if sighting.is_global and re.split(r"\W", name)[0] in self.shared_names:
            return tr("the global {name} = {value}", name=name, value=text)
        return f"{name} = {text}"

    def quote_code(self, number: int) -> str:
        step = self.recording.steps[number]
        line = "".join(self.recording.source[step.line - 1 : step.line])
        return f"⋯ {step.code}" if step.code else " ".join(line.split())

    def list_used(self, number: int) -> list[Sighting]:
        """Return the last reading of each name, but for those that the changes make needless."""
        step = self.recording.steps[number]
        changed = {one.name: one.text for one in step.changed}
        last = {one.name: one for one in step.read}.values()
        return [
            one for one in last
            if changed.get(one.name) != one.text
            and not (one.name in changed and one.text.startswith(("[", "{")))
        ]  # fmt: skip

    def list_changed(self, number: int) -> list[Sighting]:
        return list({one.name: one for one in self.recording.steps[number].changed}.values())

    def spell_call(self, call: int) -> str:
        function, _, _, first_step = self.recording.calls[call]
        arguments = map(self.spell, self.recording.steps[first_step].changed)
        return f"{function}({', '.join(arguments)})"

    def is_call(self, number: int) -> bool:
        return self.recording.calls[self.recording.steps[number].call].first_step == number

    def list_deeds(self, number: int) -> list[str]:
        """Return all that it did but for its changes."""
        recording, deeds = self.recording, []
        step = recording.steps[number]
        if taken := recording.text_taken(number):
            deeds.append(tr("reads {text}", text=quote_bytes(taken)))
        deeds += [tr("is true") if outcome else tr("is false") for outcome in step.tests]
        if printed := recording.text_printed(number):
            deeds.append(tr("prints {text}", text=quote_bytes(printed)))
        if step.result is not None:
            deeds.append(tr("returns {value}", value=step.result))
        return deeds

    def list_alarms(self, number: int) -> list[str]:
        recording, alarms = self.recording, []
        if number == recording.wrong_step:
            alarms.append(
                tr(
                    "this prints the first wrong character: {difference}",
                    difference=recording.difference,
                )
            )
        if number == len(recording.steps) - 1 and recording.crash:
            alarms.append(tr("the program breaks off here: {reason}", reason=recording.crash))
        elif number == len(recording.steps) - 1 and not recording.is_whole:
            alarms.append(tr(CUT, count=len(recording.steps)))
        return alarms


def quote_bytes(data: bytes) -> str:
    text = decode(data[: 4 * MOST_QUOTED]).replace("\r\n", "\n")
    return f'"{printable(shorten(text, MOST_QUOTED))}"'


def draw_table(recording: Recording, case: str, width: int | None) -> Iterator[Line]:
    """With no `width`, the table goes to a file or a pipe."""
    words, shown = Words(recording), _choose_steps(recording)
    said = deferred("{file} step by step, on case {case}:")
    said = said if case else deferred("{file} step by step, on the small input:")
    yield ["  ", Span(tr(said, file=short_path(recording.file), case=case), "bold")]
    rows = {number: _make_row(words, number) for number in shown}
    heads = tr("line"), tr("code"), tr("values used"), tr("what happens")
    widths = _share_width([heads, *rows.values()], width or PIPED_WIDTH)
    yield from _lay_out(heads, widths, "dim")
    for is_shown, group in groupby(range(len(recording.steps)), key=shown.__contains__):
        numbers = list(group)
        if not is_shown:
            yield from wrapped(
                [" " * (widths[0] + 4), Span(_sum_up(words, numbers), "dim")], width or PIPED_WIDTH
            )
        for number in numbers if is_shown else ():
            if number or rows[number][3] or len(recording.steps) == 1:
                yield from _lay_out(rows[number], widths)
            for alarm in words.list_alarms(number):
                yield [" " * (widths[0] + 4), Span(f"^ {alarm}", "red")]


def _choose_steps(recording: Recording) -> set[int]:
    """Keep the first and last few visits to each line. That folds loops and recursion alike."""
    steps = recording.steps
    if len(steps) <= MOST_UNFOLDED:
        return set(range(len(steps)))
    visits = defaultdict[int, list[int]](list)
    for number, step in enumerate(steps):
        visits[step.line].append(number)
    # A visit near the start counts for twice as much as one near the end.
    distances = {
        number: min(place, 2 * (len(own) - 1 - place))
        for own in visits.values()
        for place, number in enumerate(own)
    }
    counts, farthest = Counter(distances.values()), 1
    while sum(counts[distance] for distance in range(farthest + 2)) <= MOST_ROWS:
        farthest += 1
    shown = {number for number, distance in distances.items() if distance <= farthest}
    for end in (recording.wrong_step or 0, len(steps) - 1):
        shown.update(range(max(end - LEAD_IN, 0), end + 1))
    # To fold one step would save no room.
    return shown | {number + 1 for number in shown if number + 2 in shown}


def _make_row(words: Words, number: int) -> Sequence[str]:
    recording = words.recording
    step = recording.steps[number]
    indent = " " * min(recording.calls[step.call].depth, DEEPEST_INDENT)
    code = words.quote_code(number)
    changes = list(map(words.spell, words.list_changed(number)))
    if words.is_call(number):
        changes = [tr("calls {call}", call=words.spell_call(step.call))] if number else []
    used = ", ".join(map(words.spell, words.list_used(number)))
    deeds = words.list_deeds(number)
    first = 1 if recording.text_taken(number) else 0  # What it reads comes before what that sets.
    return (
        str(step.line),
        indent + code,
        used,
        ", ".join([*deeds[:first], *changes, *deeds[first:]]),
    )


def _sum_up(words: Words, numbers: list[int]) -> str:
    recording = words.recording
    last: dict[str, Sighting] = {}
    for number in reversed(numbers):
        if len(last) >= MOST_SUMMED_UP:
            break
        if not words.is_call(number):
            last = {one.name: one for one in recording.steps[number].changed} | last
    sums = [words.spell(one) for one in list(last.values())[-MOST_SUMMED_UP:]]
    start = recording.steps[numbers[0] - 1].printed
    if printed := recording.output[start : recording.steps[numbers[-1]].printed]:
        sums.append(tr("prints {text}", text=quote_bytes(printed)))
    said = (
        deferred("⋯ {count:,} more steps, ending with: {changes}")
        if sums
        else deferred("⋯ {count:,} more steps")
    )
    return tr(said, count=len(numbers), changes=", ".join(sums))


def _share_width(rows: list[Sequence[str]], width: int) -> list[int]:
    """The widest column gives way, until the table fits."""
    widths = [
        min(max(cells(printable(text)) for text in column), width)
        for column in zip(*rows, strict=True)
    ]
    while sum(widths) + 2 * len(widths) > max(width, 60):
        widths[widths.index(max(widths))] -= 1
    return widths


def _lay_out(row: Sequence[str], widths: list[int], style: str = "") -> Iterator[Line]:
    line, code, *others = row
    columns = [[line.rjust(widths[0])], [shorten(printable(code), widths[1])]]
    for text, width in zip(others, widths[2:], strict=True):
        columns.append(
            ["".join(s.text for s in spans_of(one)) for one in wrapped([text], width, 1)]
        )
    for texts in zip_longest(*columns, fillvalue=""):
        padded = "".join(f"  {pad(text, width)}" for text, width in zip(texts, widths, strict=True))
        yield [Span("", VERBATIM), Span(padded.rstrip(), style)]
