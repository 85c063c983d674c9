"""The flags that commands share, and the request that they make."""

import argparse
import re
from collections.abc import Callable

from ojsuite.core.messages import deferred, spoken, tr
from ojsuite.problem.preferences import read_preferences
from ojsuite.problem.settings import (
    AS_SITE,
    FLAGS,
    LIMIT_FIELDS,
    MODES,
    Settings,
    checked,
    checked_number,
    file_settings,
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
    """What the shared flags ask for."""
    settings, std = _settings(arguments, reads_preferences), vars(arguments).get("std") or ""
    request = Request(arguments.here, settings=settings, language=spoken(), std=std)
    return request._replace(jobs=arguments.jobs, python=arguments.python)


def _settings(arguments: argparse.Namespace, reads_preferences: bool) -> Settings:
    settings = {
        key: value for key, value in vars(arguments).items() if key in FLAGS and value is not None
    }
    for key in settings.keys() & {*LIMIT_FIELDS, "tolerance"}:
        checked_number(key, settings[key], "--" + key.replace("_", "-"))
    if (name := vars(arguments).get("file_io")) is not None:
        settings |= file_settings(name.removesuffix(".in").removesuffix(".out"))
    asker = ""
    if settings.get("compare") == "site":
        del settings["compare"]
        asker = "--compare site"
    elif "compare" not in settings and reads_preferences and read_preferences().compares_as_site:
        asker = "settings.toml"
    is_moot = not asker or not settings.keys().isdisjoint(("tolerance", "checker", "interactor"))
    return checked(settings) | ({} if is_moot else {AS_SITE: asker})


def to_all(*listeners: Emit) -> Emit:
    def emit(event: Event) -> None:
        for listener in listeners:
            listener(event)

    return emit
