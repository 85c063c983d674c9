"""The report that scripts read. Its keys are a public contract: add to them, change none."""

import json

from ojsuite.model import CaseResult, Result
from ojsuite.text import printable, short_path


def to_json(results: list[Result]) -> str:
    text = json.dumps({"schema": 1, "results": [_result(result) for result in results]})
    return text.replace("##[", "##\\u005b")  # the same JSON, but not a command to GitHub Actions


def _result(result: Result) -> dict[str, object]:
    entry: dict[str, object] = {
        "problem": result.problem.name,
        "solution": short_path(result.solution),
        "verdict": result.verdict,
        "cases": [_case(case) for case in result.cases],
    }
    if result.compile_error:
        entry["message"] = _lines(result.compile_error)
    return entry


def _case(case: CaseResult) -> dict[str, object]:
    finding = case.finding
    entry: dict[str, object] = {
        "name": case.case.name,
        "verdict": case.verdict,
        "cpu_ms": case.cpu_ms,
        "wall_ms": case.wall_ms,
        "memory_kb": case.memory_kb,
        "message": finding.message,
    }
    if finding.difference:
        entry.update(line=finding.difference.actual.line, column=finding.difference.actual.column)
    if finding.hint:
        entry["hint"] = finding.hint
    if finding.detail:
        entry["detail"] = _lines(finding.detail[-2000:])
    return entry


def _lines(text: str) -> str:
    return "\n".join(map(printable, text.strip("\n").split("\n")))
