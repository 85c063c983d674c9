"""Events as JSON, one to a line. Their keys are a public contract: add to them, change none."""

import sys
from collections.abc import Iterator

from ojsuite.core.messages import short_path, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause, Hint, SmallInput, WorthALook
from ojsuite.explain.screen import INPUT_BYTES, OUTPUT_BYTES
from ojsuite.problem.advice import spell_hint
from ojsuite.report import as_json
from ojsuite.report.account import Account
from ojsuite.report.console import error_lines
from ojsuite.report.terminal import SOLVED
from ojsuite.service.events import (
    Done,
    Error,
    Event,
    Judged,
    NextStep,
    Note,
    Solved,
    Started,
    Traced,
)


def print_event(event: Event) -> None:
    for kind, fields in _lines(event):
        print(as_json.dumped({"event": kind} | fields))
    sys.stdout.flush()


def _lines(event: Event) -> Iterator[tuple[str, as_json.Keys]]:
    match event:
        case Note(message):
            yield "note", {"message": message}
        case Hint():
            yield "note", {"message": spell_hint(*event)}
        case Solved(slug):
            yield "note", {"message": tr(SOLVED, slug=slug)}
        case Started((problem, solution, _), cases, subtasks):
            keys: as_json.Keys = {"problem": problem.name, "solution": short_path(solution)}
            keys["cases"] = cases
            if subtasks:
                keys["subtasks"] = [{"name": name, "cases": subtasks[name]} for name in subtasks]
            yield "started", keys
        case CaseResult():
            yield "case", as_json.of_case(event, with_stderr=bool(event.case.keep)) | _shown(event)
        case Judged(result):
            leading = result.leading_failure
            chosen = {"leading_case": leading.case.name} if leading else {}
            yield "judged", as_json.of_result(Account(result), with_stderr=False) | chosen
        case Cause():
            yield "cause", as_json.of_cause(event)
        case WorthALook(places):
            yield from (("worth_a_look", as_json.of_place(place)) for place in places)
        case SmallInput():
            yield "counterexample", as_json.of_small_input(event)
        case NextStep():
            yield "next_step", as_json.of_next_step(event)
        case Traced(recording):
            yield from (("step", _of_step(event, number)) for number in range(len(recording.steps)))
            yield "traced", {"steps": len(recording.steps), "is_whole": recording.is_whole}
        case Error(error, is_final):
            yield "error", {"message": "\n".join(error_lines(error))}
            yield from _lines(Done(2)) if is_final else ()
        case Done(code):
            yield "done", {"exit": code}


def _of_step(traced: Traced, number: int) -> as_json.Keys:
    recording = traced.recording
    step = recording.steps[number]
    call = recording.calls[step.call]
    keys: as_json.Keys = {"line": step.line, "function": call.function, "depth": call.depth}
    owners = {one.owner: one.text for one in step.changed if one.owner and not one.owners_function}
    optional = {
        "read": {one.name: one.text for one in step.read},
        "changed": owners | {one.name: one.text for one in step.changed},
        "conditions": [outcome for outcome in step.tests if outcome is not None],
        "returned": step.result,
        "printed": decode(recording.text_printed(number)),
    }
    return keys | {key: value for key, value in optional.items() if value}


def _shown(result: CaseResult) -> as_json.Keys:
    """Return what the terminal shows of the input and of both outputs."""
    case, difference = result.case, result.finding.difference
    shown: as_json.Keys = {}
    if case.keep and case.keep.exists():
        shown["output"] = decode(read_bytes(case.keep, OUTPUT_BYTES))
    if result.verdict in (Verdict.AC, Verdict.SKIP):
        return shown
    shown["input"] = decode(read_bytes(case.input, INPUT_BYTES))
    shown["input_bytes"] = result.input_bytes
    if not difference:
        outputs = {"expected": result.answer, "actual": result.output}
        return shown | {key: text for key, text in outputs.items() if text}
    for key, excerpt in (("expected", difference.expected), ("actual", difference.actual)):
        shown[key] = "".join(f"{row.text}⋯\n" if row.cut else row.text for row in excerpt.rows)
        shown[f"{key}_start"] = {"line": excerpt.rows[0].number, "column": excerpt.skipped + 1}
    return shown
