"""`show`: a problem's statement or editorial in the terminal."""

import locale
import os
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.arguments import PROBLEM, Add
from ojsuite.formats import load
from ojsuite.formats.statements import EDITORIALS, OWN_STATEMENTS, STATEMENTS, found_in, shown_files
from ojsuite.formats.suite import find_problem
from ojsuite.model import JudgeError, Problem
from ojsuite.report.console import Console, Span
from ojsuite.report.markdown import print_markdown
from ojsuite.report.terminal import limits_of
from ojsuite.saved import read_bytes, read_text
from ojsuite.text import decode, short_path


def add_arguments(add: Add) -> None:
    add("problem", metavar="PROBLEM", help=PROBLEM)
    add("--lang", choices=("en", "zh"), type=str.lower, help="default: by $LANG")
    add("--editorial", action="store_true", help="show how to solve it")


def main(arguments: Namespace) -> int:
    console, place = Console(sys.stdout), find_problem(arguments.problem)
    lang = arguments.lang or _users_language()
    if arguments.editorial:
        if not _show(console, place, EDITORIALS, lang):
            raise JudgeError(f"{short_path(place)} has no editorial")
    elif not _show(console, place, OWN_STATEMENTS, lang):
        with tempfile.TemporaryDirectory() as scratch:
            _show_foreign(console, load(place, Path(scratch)), lang)
    return 0


def _users_language() -> str:
    setting = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    name = setting or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _show(console: Console, folder: Path, patterns: dict[str, tuple[str, ...]], lang: str) -> bool:
    files = {key: file for key in (lang, *patterns) if (file := found_in(folder, patterns[key]))}
    if not files:
        return False
    if lang not in files:
        console.note(f"{folder.name} has no {patterns[lang][0]}")
    file = next(iter(files.values()))
    if file.suffix == ".md":
        print_markdown(console, read_text(file))
    elif file.suffix == ".tex":
        console.print_lines([line.expandtabs()] for line in read_text(file).splitlines())
    else:
        console.print(f"see {short_path(file)}")
    return True


def _show_foreign(console: Console, problem: Problem, lang: str) -> None:
    """A package keeps its limits and samples out of its statement."""
    console.print(Span(problem.title or problem.name, "bold"))
    limits = f"{problem.limits.memory_mb:g} MB" if problem.time_rule else limits_of(problem.limits)
    console.print("  ".join(filter(None, [limits, problem.site.name, problem.site.url])))
    if not _show(console, problem.folder, STATEMENTS, lang):
        console.note("there is no statement.md here, so only the samples are shown")
    for case in (case for case in problem.cases if case.is_sample):
        for role, path in shown_files(case):
            console.print_lines([[], [Span(f"{case.name} {role}:", "dim")]])
            text = decode(read_bytes(path))
            console.print_lines([line] for line in text.splitlines())
