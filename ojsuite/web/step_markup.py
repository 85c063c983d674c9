"""One step of a recorded run as HTML. A click on what has `data-step` leads to that step."""

import html
from bisect import bisect_right
from collections.abc import Sequence

from ojsuite.core.messages import tr
from ojsuite.core.text import decode
from ojsuite.report.steps import Words
from ojsuite.trace.model import Recording, Sighting
from ojsuite.trace.moments import Moments
from ojsuite.trace.values import MOST_ITEMS, Key, Value
from ojsuite.web.frame import safe

MOST_CALLS, MOST_BYTES = 8, 1500
TABLES = ("array", "list", "map")


def draw_step(moments: Moments, words: Words, number: int) -> str:
    recording = moments.recording
    alarms = "".join(_tag("div", "notice error", _text(one)) for one in words.list_alarms(number))
    streams = _draw_input(recording, number) + _draw_output(recording, number)
    frames = _draw_calls(moments, number)
    return _draw_deeds(words, number) + alarms + _tag("div", "sides", streams) + frames


def _text(text: str) -> str:
    return html.escape(safe(text))


def _tag(name: str, classes: str, inside: str, step: int = -1) -> str:
    link = f' data-step="{step}"' if step >= 0 else ""
    return f'<{name} class="{classes}"{link}>{inside}</{name}>'


def _draw_deeds(words: Words, number: int) -> str:
    def draw(sightings: Sequence[Sighting], classes: str) -> list[str]:
        return [_tag("span", classes, _text(words.spell(one)), one.written_at) for one in sightings]

    def write(deeds: Sequence[str]) -> list[str]:
        return [_tag("span", "", _text(deed)) for deed in deeds]

    step = words.recording.steps[number]
    changes = draw(words.list_changed(number), "changed")
    if words.is_call(number):
        changes = write([words.spell_call(step.call)])
    deeds = [*write(words.list_reading(number)), *changes, *write(words.list_outcomes(number))]
    rows = {
        tr("line {line}", line=step.line): [_text(words.quote_code(number))],
        tr("values used"): draw(words.list_used(number), ""),
        tr("what happens"): deeds,
    }
    cells = (
        _tag("div", "label", name) + _tag("div", "", " ".join(row)) for name, row in rows.items()
    )
    return _tag("div", "deeds", "".join(cells))


def _draw_stream(label: str, inside: str) -> str:
    return _tag("div", "", _tag("div", "label", label) + _tag("div", "verbatim stream", inside))


def _draw_input(recording: Recording, number: int) -> str:
    end, now = recording.steps[number].taken, recording.text_taken(number)[-MOST_BYTES:]
    start = max(end - len(now) - MOST_BYTES, 0)
    before = ("⋯" if start else "") + decode(recording.input[start : end - len(now)])
    after = decode(recording.input[end : end + MOST_BYTES])
    after += "⋯" if len(recording.input) > end + MOST_BYTES else ""
    marked = _tag("span", "changed", _text(decode(now).replace("\n", "↵\n")))
    inside = _tag("span", "taken", _text(before)) + marked + _tag("span", "cursor", "")
    return _draw_stream(tr("input, read up to the mark"), inside + _text(after))


def _draw_output(recording: Recording, number: int) -> str:
    steps, pieces = recording.steps, []
    position = max(steps[number].printed - MOST_BYTES, 0)
    if position:
        pieces.append("⋯")
    while position < steps[number].printed:
        writer = bisect_right(steps, position, key=lambda step: step.printed)
        text = decode(recording.output[position : steps[writer].printed])
        classes = (
            "wrong" if writer == recording.wrong_step else "changed" if writer == number else ""
        )
        pieces.append(_tag("span", classes, _text(text), writer))
        position = steps[writer].printed
    return _draw_stream(tr("output so far"), "".join(pieces) + _tag("span", "cursor", ""))


def _draw_calls(moments: Moments, number: int) -> str:
    calls, frames = moments.list_calls(number), []
    changed_at = moments.find_last_change(number)
    left_out = max(len(calls) - MOST_CALLS - 1, 0)
    del calls[MOST_CALLS : MOST_CALLS + left_out]
    for call in calls:
        function, _, depth, first_step, _ = moments.recording.calls[call]
        if left_out and not depth:
            frames.append(_tag("div", "label", tr("⋯ {count:,} more calls", count=left_out)))
        title = _tag("div", "heading", _text(f"{function}()"), first_step)
        variables = _draw_variables(moments.list_variables(number, call), changed_at)
        if variables or depth:
            frames.append(_tag("div", "frame", title + variables))
    if variables := _draw_variables(moments.list_variables(number, -1), changed_at):
        # They stand just after the innermost call, so that deep recursion does not hide them.
        frames.insert(1, _tag("div", "frame", _tag("div", "heading", tr("globals")) + variables))
    return "".join(frames)


def _draw_variables(variables: list[tuple[str, Value]], now: int) -> str:
    plain, tables = [], []
    for name, value in variables:
        label = _tag("span", "name", _text(name))
        if value.kind == "struct" and value.parts:
            tables.append(
                _draw_variables([(f"{name}{key}", one) for key, one in value.parts.items()], now)
            )
        elif value.kind in TABLES and (keys := _choose_keys(value)):
            tables.append(_tag("div", "variable", label + _draw_table(value, keys, now)))
        else:
            plain.append(_tag("div", "variable", label + _draw_value("span", value, now)))
    return (_tag("div", "plain", "".join(plain)) if plain else "") + "".join(tables)


def _draw_value(tag: str, value: Value, now: int) -> str:
    written = value.find_last_write()
    classes = "value changed" if written == now else "value"
    if value.text is None:
        return _tag(tag, f"{classes} unset", "" if tag == "td" else value.describe(), written)
    return _tag(tag, classes, _text(value.describe()), written)


def _choose_keys(value: Value) -> list[Key]:
    """If too many cells are in use, those round the last change are shown."""
    keys = value.list_in_use()
    if len(keys) <= MOST_ITEMS:
        return keys
    latest = max(range(len(keys)), key=lambda at: value.peek(keys[at]).find_last_write())
    start = min(max(latest - MOST_ITEMS // 2, 0), len(keys) - MOST_ITEMS)
    return keys[start : start + MOST_ITEMS]


def _draw_table(value: Value, keys: list[Key], now: int) -> str:
    """An array is a row. One of arrays or of structs is a grid, with a row for each."""
    rows = {key: value.peek(key) for key in keys}
    if not all(row.kind in ("array", "list", "tuple", "struct") for row in rows.values()):
        heads = "".join(_tag("th", "", _text(str(key))) for key in keys)
        cells = "".join(_draw_value("td", cell, now) for cell in rows.values())
        return f"<table><tr>{heads}</tr><tr>{cells}</tr></table>"
    latest = max(rows.values(), key=Value.find_last_write)
    used = dict.fromkeys(key for row in (latest, *rows.values()) for key in _choose_keys(row))
    columns = list(used)[:MOST_ITEMS]
    columns = (
        columns if latest.kind == "struct" else sorted(columns, key=lambda key: str(key).zfill(12))
    )
    lines = ["<th></th>" + "".join(_tag("th", "", _text(str(key).lstrip("."))) for key in columns)]
    for key, row in rows.items():
        own = (
            _draw_value("td", row.peek(column), now) if row.holds(column) else "<th></th>"
            for column in columns
        )
        lines.append(_tag("th", "", _text(str(key))) + "".join(own))
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"
