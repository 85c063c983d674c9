"""The command line, and the flags that commands share. It is a public contract: only add to it."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from ojsuite import __version__
from ojsuite.formats.preferences import read_preferences
from ojsuite.formats.settings import AS_SITE, LIMIT_FIELDS, MODES, Settings, checked, checked_number
from ojsuite.model import JudgeError
from ojsuite.process.native import native
from ojsuite.report.console import render
from ojsuite.report.layout import wrapped
from ojsuite.text import deferred, suggestion, tr

NUMBERS = (*LIMIT_FIELDS, "tolerance")
# As in problem.toml.
SETTINGS = (*NUMBERS, "compare", "ignore_case", "checker", "interactor", "subtask_scoring")
PROBLEM = deferred("a slug, a title, a site's id, a folder of tests, a package or a zip")
COMMANDS = {  # what each does, and an example
    "run": (deferred("judge solutions (the default)"), "cross-emblem mine.py"),
    "list": (deferred("list the course, with your progress"), ""),
    "show": (
        deferred("show a problem's statement, or a chapter's lesson"),
        "cross-emblem --lang zh",
    ),
    "stress": (deferred("find a small input on which a solution fails"), "max-subarray mine.cpp"),
    "listen": (
        deferred("receive problems from the Competitive Companion extension"),
        "--template my.cpp",
    ),
    "presubmit": (
        deferred("check a solution for its site, and print it"),
        "magic-square-odd mine.py",
    ),
    "contest": (deferred("judge a mock contest, laid out as in NOIP"), "tests/ my-solutions/"),
    "new": (deferred("start a problem folder"), "my-problem"),
    "generate": (deferred("rewrite testdata/ from spec.py and solution.py"), "cross-emblem"),
    "verify": (deferred("prove the tests and the labelled solutions"), "baggage"),
}

Add = Callable[..., object]


class Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        return super().format_help().replace("usage:", tr("usage:"), 1)

    def error(self, message: str) -> NoReturn:
        raise JudgeError(
            tr("{message} (see `{command} --help`)", message=message, command=self.prog)
        )


class Formatter(argparse.RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        """argparse counts characters, not columns, and breaks only at spaces."""
        if text.isascii():
            return super()._split_lines(text, width)
        return [render(row).strip() for row in wrapped([text], width, hanging=0)]


def parse(words: list[str]) -> argparse.Namespace:
    if words[:1] == ["--lang"] and words[2:] and words[2] in (*COMMANDS, "-h", "--help"):
        words = [words[2], *words[:2], *words[3:]]
    if words[:1] in (["-h"], ["--help"], ["--version"]):
        print(f"ojsuite {__version__}" if words[0] == "--version" else _overview())
        sys.exit(0)
    command, *rest = words if words and not words[0].startswith("-") else ["run", *words]
    if command not in COMMANDS:
        advice = suggestion(command, COMMANDS) or tr(
            "; to judge it, type `run {command}`", command=command
        )
        raise JudgeError(tr("'{command}' is not a command{advice}", command=command, advice=advice))
    summary, example = tr(COMMANDS[command][0]), COMMANDS[command][1]
    module = import_module(f"ojsuite.cli.{command}")
    parser = Parser(
        prog=f"{program_name()} {command}",
        description=tr("{summary}.", summary=summary[0].upper() + summary[1:]),
        epilog=(tr("example:") + f"\n  {program_name()} {command} {example}")
        .replace("%", "%%")
        .rstrip(),
        formatter_class=Formatter,
        allow_abbrev=False,
    )
    module.add_arguments(parser.add_argument)
    by_default = tr("default: by your settings.toml, or by $LANG")
    parser.add_argument("--lang", choices=("en", "zh"), type=str.lower, help=by_default)
    parser.set_defaults(main=module.main, passed_on=[])
    if command == "stress" and "--" in rest[2:]:
        parser.set_defaults(passed_on=rest[rest.index("--", 2) + 1 :])
        rest = rest[: rest.index("--", 2)]
    return parser.parse_intermixed_args(rest)


def _overview() -> str:
    lines = [
        " ".join([tr("usage:"), program_name(), "[--version] [COMMAND] ..."]),
        "",
        tr("commands:"),
    ]
    lines += [f"  {name:11}{tr(summary)}" for name, (summary, _) in COMMANDS.items()]
    lines += ["", tr("Each command has its own --help."), "", tr("example:")]
    return "\n".join([*lines, "  " + command_line("run", *COMMANDS["run"][1].split())])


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


def settings_of(arguments: argparse.Namespace, reads_preferences: bool = False) -> Settings:
    settings = {
        key: value for key in SETTINGS if (value := getattr(arguments, key, None)) is not None
    }
    for key in settings.keys() & NUMBERS:
        checked_number(key, settings[key], _flag(key))
    if getattr(arguments, "file_io", None) is not None:
        name = arguments.file_io.removesuffix(".in").removesuffix(".out")
        settings.update(input_file=f"{name}.in", output_file=f"{name}.out")
    asker = ""
    if settings.get("compare") == "site":
        del settings["compare"]
        asker = "--compare site"
    elif "compare" not in settings and reads_preferences and read_preferences().compares_as_site:
        asker = "settings.toml"
    is_moot = not asker or not settings.keys().isdisjoint(("tolerance", "checker", "interactor"))
    return checked(settings) | ({} if is_moot else {AS_SITE: asker})


def program_name() -> str:
    """How the user starts the judge."""
    script = sys.argv[0]
    if script.endswith(".py"):
        return " ".join(map(native.quote, [os.path.basename(sys.orig_argv[0]), script]))
    is_on_path = os.path.dirname(shutil.which("ojsuite") or "?") == os.path.dirname(script)
    return "ojsuite" if is_on_path else native.quote(script)


def command_line(command: str, *paths: str | Path, like: argparse.Namespace | None = None) -> str:
    """A command for the user to paste, with those flags of `like` that bear on its result."""
    operands = [f"./{path}" if str(path).startswith("-") else str(path) for path in paths]
    keys = *SETTINGS, "file_io", "as_contest", "std", "python", "lang"
    given = {key: getattr(like, key, None) for key in keys}
    flags = [
        option(_flag(key), value)
        for key, value in given.items()
        if value is not None and value is not False
    ]
    return " ".join([program_name(), command, *map(native.quote, operands), *flags])


def option(flag: str, value: object) -> str:
    if value is True:
        return flag
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return f"{flag}{'=' if text.startswith('-') else ' '}{native.quote(text)}"


def _flag(key: str) -> str:
    return "--" + key.replace("_", "-")
