"""GitHub Actions: an annotation for each rejected solution, and a summary of the step."""

import os
import re
import textwrap
from typing import TextIO

from ojsuite.model import Result, Verdict
from ojsuite.report.console import render
from ojsuite.report.failure import plain_account
from ojsuite.text import printable, short_path


def report_to_github(results: list[Result], log: TextIO) -> None:
    summary = ["| Verdict | Problem | Solution | Passed | Slowest |", "|---|---|---|---|---|"]
    accounts = []
    for result in results:
        problem, solution = result.problem.name, short_path(result.solution)
        figures = f"{result.passed}/{len(result.cases)} | {result.slowest_ms} ms"
        summary.append(f"| {result.verdict} | {_cell(problem)} | {_cell(solution)} | {figures} |")
        if result.verdict != Verdict.AC:
            account = plain_account(result, next(iter(result.failures), None))
            title = _property(f"{result.verdict} on {problem}")
            log.write(
                f"::error file={_property(solution)},title={title}::{_data(account.strip())}\n"
            )
            # Unlike a fence, an indented block has no end mark for the text to forge.
            accounts += ["", f"### {_cell(solution)}", "", textwrap.indent(account, "    ")]
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as file:
            file.write("\n".join([*summary, *accounts, "", ""]))


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(render([text])).replace(":", "%3A").replace(",", "%2C")


def _cell(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#@:!]", lambda mark: f"&#{ord(mark[0])};", printable(text))
