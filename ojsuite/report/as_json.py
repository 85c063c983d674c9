"""The reports that scripts read. Their keys are a public contract: add to them, change none."""

import json
import math
from collections.abc import Collection

from ojsuite.model import CaseResult, Cause, Fault, Result, Score, Standing, Trial, Verdict
from ojsuite.text import both_ends, printable, short_path

Entry = dict[str, object]
TEXT_END = 2000


def of_results(results: list[Result], with_stderr: bool) -> str:
    """`with_stderr` adds it to the cases that pass, too."""
    return _document({"results": [_result(result, with_stderr) for result in results]})


def of_problems(standings: list[Standing], upcoming: Standing | None) -> str:
    slug = upcoming.problem.name if upcoming else None
    return _document({"problems": list(map(_problem, standings)), "next": slug})


def of_verification(trials: list[Trial], faults: Collection[Fault]) -> str:
    entry: Entry = {
        "verified": not faults,
        "faults": [{"file": short_path(file), "message": words} for file, words in faults],
        "results": [_tried(trial) for trial in trials if not trial.skipped],
        "skipped": [_named(t.result) | {"message": t.skipped} for t in trials if t.skipped],
    }
    return _document(entry)


def of_contest(results: list[Result]) -> str:
    scores = [result.score for result in results if result.score]
    totals = {
        "score": _number(sum(score.points for score in scores)),
        "max_score": _number(sum(score.group.points for score in scores)),
    }
    return _document({"results": [_result(result, False) for result in results], **totals})


def _problem(standing: Standing) -> Entry:
    problem = standing.problem
    return {
        "slug": problem.name,
        "title": problem.title,
        "title_zh": problem.title_zh,
        "difficulty": problem.difficulty,
        "topics": problem.topics,
        "site": problem.site.name,
        "chapter": standing.chapter or None,
        "status": standing.status,
    }


def _tried(trial: Trial) -> Entry:
    return _result(trial.result, False) | {"label": trial.submission.label, "ok": not trial.breach}


def _named(result: Result) -> Entry:
    return {"problem": result.problem.name, "solution": short_path(result.solution)}


def _document(entry: Entry) -> str:
    text = json.dumps({"schema": 1} | entry)
    return text.replace("##[", "##\\u005b")  # the same JSON, but not a command to GitHub Actions


def _result(result: Result, with_stderr: bool) -> Entry:
    cases = [_case(case, with_stderr) for case in result.cases]
    entry = _named(result) | {"verdict": result.verdict, "cases": cases}
    if result.obstacle:
        entry |= _texts(message=result.obstacle.message, hint=result.obstacle.hint)
    if found := result.diagnosis:
        entry["diagnosis"] = {"case": found.case, "message": found.message, **_place(found)}
    if result.causes:
        entry["causes"] = [
            {"kind": c.kind, "message": c.message, **_place(c)} for c in result.causes
        ]
    if small := result.counterexample:
        entry["counterexample"] = {
            "input": small.input,
            "expected": small.expected,
            "actual": small.actual,
        }
    if result.score:
        subtasks = [
            {"name": s.name, **_points(s), "verdict": s.verdict} for s in result.score.subtasks
        ]
        entry |= _points(result.score) | {"subtasks": subtasks}
    if result.scores:
        entry["assumed_scoring"] = next(iter(result.scores))
        entry["scores_by_rule"] = {rule: _points(score) for rule, score in result.scores.items()}
    return entry | _texts(warnings=result.warnings)


def _place(cause: Cause) -> Entry:
    return {"file": short_path(cause.file), "line": cause.line} if cause.file else {}


def _points(score: Score) -> Entry:
    return {"score": _number(score.points), "max_score": _number(score.group.points)}


def _number(points: float) -> float | None:
    if math.isinf(points):
        return None
    return int(points) if points == int(points) else round(points, 9)


def _case(case: CaseResult, with_stderr: bool) -> Entry:
    finding = case.finding
    entry: Entry = {
        "name": case.case.name,
        "verdict": case.verdict,
        "cpu_ms": case.cpu_ms,
        "wall_ms": case.wall_ms,
        "memory_kb": case.memory_kb,
        "message": finding.summary,
    }
    if case.is_memory_a_bound:
        entry["memory_is_upper_bound"] = True
    if finding.difference:
        entry.update(line=finding.difference.actual.line, column=finding.difference.actual.column)
    detail = case.stderr if case.verdict == Verdict.RE else finding.detail
    entry |= _texts(hint=finding.hint, detail=detail[-TEXT_END:])
    if case.verdict != Verdict.AC and case.conversation:
        entry["conversation"] = [
            {"from": who, "text": _lines(line)} for who, line in case.conversation
        ]
    if with_stderr or case.verdict != Verdict.AC:
        entry |= _texts(stderr=both_ends(case.stderr, TEXT_END))
    return entry


def _texts(**texts: str) -> Entry:
    return {key: _lines(text) for key, text in texts.items() if text}


def _lines(text: str) -> str:
    return "\n".join(map(printable, text.strip("\n").split("\n")))
