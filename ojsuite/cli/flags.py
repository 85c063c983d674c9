"""The flags that commands share, and the request that they make."""

import argparse
import re
from collections.abc import Callable
from typing import Any

from ojsuite.core.messages import deferred, spoken, tr
from ojsuite.problem.preferences import read_preferences
from ojsuite.problem.settings import (
    FLAGS,
    LIMIT_FIELDS,
    MODES,
    Settings,
    checked_number,
    file_settings,
    parse_settings,
)
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Emit, Event
from ojsuite.service.request import Request

PROBLEM = deferred("a slug, a title, a site's id, a folder of tests, a package or a zip")
DRY_RUN = deferred("print the plan, and build and run nothing")
Add = Callable[..., object]


def add_limit_flags(add: Add) -> None:
    add("--time-limit", metavar="SECONDS", type=float, help=tr("of CPU time"))
    add("--memory-limit", metavar="MB", type=float, help=tr("of resident memory"))
    add("--output-limit", metavar="MB", type=float, help=tr("default: 64"))
    add("--std", metavar="STANDARD", type=standard, help=tr("of C++ or C, such as c++14"))


def add_judging_flags(add: Add) -> None:
    add_limit_flags(add)
    add(
        "--compare",
        choices=(*MODES, "site"),
        type=str.lower,
        help=tr("default: the problem's, or exact"),
    )
    add("--tolerance", metavar="EPS", type=float, help=tr("for numbers, absolute or relative"))
    add("--ignore-case", action="store_true", default=None, help=tr("let Yes match YES"))
    add("--checker", metavar="FILE", help=tr("a checker that follows testlib's protocol"))
    add("--interactor", metavar="FILE", help=tr("an interactor that follows testlib's protocol"))
    add(
        "--subtask-scoring",
        choices=("sum", "min", "max"),
        type=str.lower,
        help=tr("how a subtask of Luogu's config.yml adds up"),
    )
    add("--file-io", metavar="NAME", help=tr("the program reads NAME.in and writes NAME.out"))
    add_running_flags(add)


def add_changed_flag(add: Add) -> None:
    words = tr("only the problems that the changes since this commit may affect; default: HEAD")
    add("--changed", metavar="REF", nargs="?", const="HEAD", help=words)


def add_running_flags(add: Add) -> None:
    jobs = tr("how many programs run at once; default: one for each core")
    cores = min(native.usable_cores(), 256)
    add("-j", "--jobs", metavar="N", type=integer(1, 256), default=cores, help=jobs)
    add("--python", metavar="EXE", help=tr("the interpreter for Python solutions, such as pypy3"))


def integer(low: int, high: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(
                tr("must be from {low} to {high:,}, not {text}", low=low, high=high, text=text)
            )
        return int(text)

    return integer


def standard(text: str) -> str:
    if not re.fullmatch(r"(?i)(c|gnu)(\+\+)?[0-9][0-9a-z]", text):
        raise argparse.ArgumentTypeError(tr("must be like c++14 or c11, not {text}", text=text))
    return text.lower()


def request_of(arguments: argparse.Namespace, reads_preferences: bool = False) -> Request:
    """Return what the shared flags ask for."""
    given = {key: value for key, value in vars(arguments).items() if value is not None}
    return Request(
        arguments.here,
        settings=_read_settings(given),
        site_asker=_find_site_asker(given, reads_preferences),
        language=spoken(),
        std=given.get("std", ""),
        jobs=arguments.jobs,
        python=arguments.python,
    )


def _read_settings(given: dict[str, Any]) -> Settings:
    table = {key: given[key] for key in FLAGS if key in given}
    for key in table.keys() & {*LIMIT_FIELDS, "tolerance"}:
        checked_number(key, table[key], "--" + key.replace("_", "-"))
    if table.get("compare") == "site":
        del table["compare"]
    settings = parse_settings(table)
    if "file_io" not in given:
        return settings
    name = given["file_io"].removesuffix(".in").removesuffix(".out")
    return settings.overridden_by(file_settings(name))


def _find_site_asker(given: dict[str, Any], reads_preferences: bool) -> str:
    """Return what asks for the site's comparison, unless a flag has left nothing to compare."""
    asker = ""
    if given.get("compare") == "site":
        asker = "--compare site"
    elif "compare" not in given and reads_preferences and read_preferences().compares_as_site:
        asker = "settings.toml"
    return "" if given.keys() & {"tolerance", "checker", "interactor"} else asker


def to_all(*listeners: Emit) -> Emit:
    def emit(event: Event) -> None:
        for listener in listeners:
            listener(event)

    return emit
