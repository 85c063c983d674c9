"""GitHub Actions: an annotation for each rejected solution or fault, and a summary of the step."""

import os
import re
import textwrap
from pathlib import Path
from typing import TextIO

from ojsuite.core.folders import real_path
from ojsuite.core.messages import short_path
from ojsuite.core.model import Verdict
from ojsuite.core.text import printable
from ojsuite.report.account import Account
from ojsuite.report.console import render
from ojsuite.report.failure import plain_account
from ojsuite.tools.model import Fault


def report_to_github(accounts: list[Account], log: TextIO) -> None:
    summary = ["| Verdict | Problem | Solution | Passed | Slowest |", "|---|---|---|---|---|"]
    failures = []
    for account in accounts:
        result = account.result
        problem, solution = result.problem.name, short_path(result.solution)
        figures = f"{result.passed}/{len(result.cases)} | {result.slowest_ms} ms"
        summary.append(f"| {result.verdict} | {_cell(problem)} | {_cell(solution)} | {figures} |")
        if result.verdict != Verdict.AC:
            text = plain_account(account, result.leading_failure)
            file, line = result.solution, 0
            if account.diagnosis and account.diagnosis.file:
                file, line = account.diagnosis.file, account.diagnosis.line
            _annotate(log, file, line, f"{result.verdict} on {problem}", text.strip())
            # Unlike a fence, an indented block has no end mark for the text to forge.
            failures += ["", f"### {_cell(solution)}", "", textwrap.indent(text, "    ")]
    _summarise([*summary, *failures])


def report_faults_to_github(faults: list[Fault], verdict: str, log: TextIO) -> None:
    for file, words in faults:
        _annotate(log, file, 0, "verify", render([f"{short_path(file)} {words}"]))
    items = [f"- {_cell(short_path(file))} {_cell(words)}" for file, words in faults]
    _summarise([verdict, "", *items])


def _annotate(log: TextIO, file: Path, line: int, title: str, text: str) -> None:
    name, workspace = short_path(file), os.environ.get("GITHUB_WORKSPACE")
    if workspace and real_path(file).is_relative_to(top := Path(workspace).resolve()):
        name = str(real_path(file).relative_to(top))
    name = Path(name).as_posix()
    place = f"file={_property(name)}" + (f",line={line}" if line else "")
    log.write(f"::error {place},title={_property(title)}::{_data(text)}\n")


def _summarise(lines: list[str]) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as file:
            file.write("\n".join([*lines, "", ""]))


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(render([text])).replace(":", "%3A").replace(",", "%2C")


def _cell(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#@:!]", lambda mark: f"&#{ord(mark[0])};", printable(text))
