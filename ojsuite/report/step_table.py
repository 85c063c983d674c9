"""A recorded run as the table that a teacher would draw, with long loops folded."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.core.text import printable, shorten
from ojsuite.report.layout import VERBATIM, Line, Span, cells, fitting, pad, spans_of, wrapped
from ojsuite.report.steps import Words, quote_bytes
from ojsuite.trace.model import Recording, Sighting

MOST_UNFOLDED, MOST_ROWS, LEAST_FOLDED = 100, 60, 4
LEAD_IN, MOST_SOURCES = 12, 20  # So many steps before the wrong one are shown, and of its sources.
MOST_SUMMED_UP, MOST_USED_CHARACTERS, DEEPEST_INDENT = 6, 70, 6
PIPED_WIDTH, LEAST_WIDTH = 120, 60
ON_CASE = deferred("{file} step by step, on case {case}:")
ON_SMALL_INPUT = deferred("{file} step by step, on the small input that fails:")
Row = Sequence[Sequence[str]]  # Each column has its items, which a line's end does not split.


def draw_table(recording: Recording, case: str, width: int | None) -> Iterator[Line]:
    """With no `width`, the table goes to a file or a pipe."""
    words, shown = Words(recording), _choose_steps(recording)
    width = max(width or PIPED_WIDTH, LEAST_WIDTH)
    title = tr(ON_CASE if case else ON_SMALL_INPUT, file=short_path(recording.file), case=case)
    yield ["  ", Span(title, "bold")]
    rows = {number: _make_row(words, number) for number in shown}
    heads = [tr("line")], [tr("code")], [tr("values used")], [tr("what happens")]
    widths = _share_width([heads, *rows.values()], width)
    yield from _lay_out(heads, widths, "dim")
    margin, quoted = " " * (widths[0] + 4), set[str]()
    for is_shown, group in groupby(range(len(recording.steps)), key=shown.__contains__):
        numbers = list(group)
        if not is_shown:
            yield from wrapped([margin, Span(_sum_up(words, numbers), "dim")], width)
            continue
        for number in numbers:
            line, (whole,), used, deeds = rows[number]
            is_known = whole.strip() in quoted and number != recording.wrong_step
            code = shorten(whole, fitting(whole, widths[1])) if is_known else whole
            if number:  # The first is only the program's start.
                quoted.add(whole.strip())
                yield from _lay_out([line, [code], used, deeds], widths)
            for alarm in words.list_alarms(number):
                yield [margin, Span(f"^ {alarm}", "red")]


def _choose_steps(recording: Recording) -> set[int]:
    steps = recording.steps
    if len(steps) <= MOST_UNFOLDED:
        return set(range(len(steps)))
    shown = _choose_first_and_last_visits(recording)
    end = len(steps) - 1 if recording.wrong_step is None else recording.wrong_step
    shown.update(range(max(end - LEAD_IN, 0), end + 1), [len(steps) - 1])
    shown.update(_find_sources(recording, end))
    for before, after in pairwise(sorted(shown)):
        if after - before <= LEAST_FOLDED:
            shown.update(range(before, after))
    return shown


def _find_sources(recording: Recording, end: int) -> list[int]:
    """Return the steps that wrote the values that this one used, and so on backwards."""
    steps, sources = recording.steps, [end]
    for number in sources:
        written = {one.written_at for one in steps[number].read if one.written_at >= 0}
        earlier = {at for at in written if not steps[at].tests}  # A loop's counter tells little.
        if number and steps[number - 1].call > steps[number].call:  # It goes on after a call.
            own = (at for at in range(number - 1, -1, -1) if steps[at].call == steps[number].call)
            earlier.add(next(own))
        sources += sorted(earlier.difference(sources), reverse=True)[: MOST_SOURCES - len(sources)]
    return sources


def _choose_first_and_last_visits(recording: Recording) -> set[int]:
    """That folds loops and recursion alike. Each outcome of a condition is counted by itself."""
    visits = defaultdict[object, list[int]](list)
    for number, step in enumerate(recording.steps):
        visits[step.line, step.code, step.tests].append(number)
    # Visits near the start are kept more readily than those near the end.
    distances = {
        number: min(place, 3 * (len(own) - 1 - place))
        for own in visits.values()
        for place, number in enumerate(own)
    }
    counts, farthest = Counter(distances.values()), 1
    while sum(counts[distance] for distance in range(farthest + 2)) <= MOST_ROWS:
        farthest += 1
    return {number for number, distance in distances.items() if distance <= farthest}


def _make_row(words: Words, number: int) -> Row:
    recording = words.recording
    step = recording.steps[number]
    indent = " " * min(recording.calls[step.call].depth, DEEPEST_INDENT)
    changes = list(map(words.spell, words.list_changed(number)))
    if words.is_call(number):
        changes = [words.spell_call(step.call)]
    used = [shorten(words.spell(one), MOST_USED_CHARACTERS) for one in words.list_used(number)]
    deeds = [*words.list_reading(number), *changes, *words.list_outcomes(number)]
    return [str(step.line)], [indent + printable(words.quote_code(number))], used, deeds


def _sum_up(words: Words, numbers: list[int]) -> str:
    recording = words.recording
    last: dict[str, Sighting] = {}
    for number in reversed(numbers):
        for one in () if words.is_call(number) else reversed(recording.steps[number].changed):
            last.setdefault(one.name, one)
        if len(last) >= MOST_SUMMED_UP:
            break
    parts = [tr("⋯ {count:,} more steps", count=len(numbers))]
    start = recording.steps[numbers[0] - 1].printed
    if printed := recording.output[start : recording.steps[numbers[-1]].printed]:
        parts.append(tr("they print {text}", text=quote_bytes(printed)))
    if changes := [shorten(words.spell(one), MOST_USED_CHARACTERS) for one in last.values()]:
        parts.append(
            tr(
                "their last changes are {changes}",
                changes=", ".join(changes[MOST_SUMMED_UP - 1 :: -1]),
            )
        )
    return "; ".join(parts)


def _share_width(rows: list[Row], width: int) -> list[int]:
    """The widest column gives way, until the table fits."""
    widths = [
        min(max(cells(printable(", ".join(items))) for items in column), width)
        for column in zip(*rows, strict=True)
    ]
    while sum(widths) + 2 * len(widths) > width:
        widths[widths.index(max(widths))] -= 1
    return widths


def _lay_out(row: Row, widths: list[int], style: str = "") -> Iterator[Line]:
    columns = [[row[0][0].rjust(widths[0])], *map(_fill_column, row[1:], widths[1:])]
    for texts in zip_longest(*columns, fillvalue=""):
        padded = "".join(f"  {pad(text, width)}" for text, width in zip(texts, widths, strict=True))
        yield [Span("", VERBATIM), Span(padded.rstrip(), style)]


def _fill_column(items: Sequence[str], width: int) -> list[str]:
    lines: list[str] = []
    for item in map(printable, items):
        if lines and cells(f"{lines[-1]}, {item}") <= width:
            lines[-1] += f", {item}"
            continue
        for line in wrapped([item], width, hanging=2):
            text = "".join(span.text for span in spans_of(line)).rstrip()
            while cells(text) > width:  # It has no space to break at.
                end = fitting(text, width)
                lines.append(text[:end])
                text = "  " + text[end:]
            lines.append(text)
    return lines
