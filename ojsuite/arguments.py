"""The command line. It is a public contract: add to it, change nothing."""

import argparse
import os
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from ojsuite import __version__
from ojsuite.load.settings import MODES, RANGES, checked_number
from ojsuite.model import JudgeError
from ojsuite.run.system import usable_cores
from ojsuite.text import suggestion

SETTINGS = (*RANGES, "compare", "checker")  # the flags that are also keys of problem.toml
PROBLEM = "a slug, a folder of tests or a Kattis package"
COMMANDS = {  # what each does, and an example
    "run": ("judge solutions (the default)", "cross-emblem mine.py"),
    "list": ("list the problems", ""),
    "show": ("show a problem's statement", "cross-emblem --lang zh"),
    "stress": (
        "search for an input on which a solution fails",
        "mine.py slow.py gen.py --save bad",
    ),
    "listen": ("receive problems from the Competitive Companion extension", "--once"),
    "presubmit": ("check a solution for its site, and print it", "magic-square-odd mine.py"),
    "new": ("start a problem folder", "my-problem"),
    "generate": ("rewrite testdata/ from spec.py and solution.py", "cross-emblem"),
    "verify": ("prove the tests and the labelled solutions", "baggage"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise JudgeError(f"{message} (see `{self.prog} --help`)")


def parse(words: list[str]) -> argparse.Namespace:
    if words[:1] in (["-h"], ["--help"], ["--version"]):
        print(f"ojsuite {__version__}" if words[0] == "--version" else _overview())
        sys.exit(0)
    command, *rest = words if words and not words[0].startswith("-") else ["run", *words]
    if command not in COMMANDS:
        advice = suggestion(command, COMMANDS) or f"; to judge it, type `run {command}`"
        raise JudgeError(f"'{command}' is not a command{advice}")
    summary, example = COMMANDS[command]
    parser = Parser(
        prog=f"{program_name()} {command}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"example:\n  {program_name()} {command} {example}".replace("%", "%%").rstrip(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(command=command)
    _add_arguments(command, parser.add_argument)
    return parser.parse_intermixed_args(rest)


def _overview() -> str:
    lines = [f"usage: {program_name()} [--version] [COMMAND] ...", "", "commands:"]
    lines += [f"  {name:11}{summary}" for name, (summary, _) in COMMANDS.items()]
    lines += ["", "Each command has its own --help.", "", "example:"]
    return "\n".join([*lines, f"  {program_name()} run {COMMANDS['run'][1]}"])


def _add_arguments(command: str, add: Callable[..., object]) -> None:
    if command in ("run", "generate", "verify"):
        add("problem", metavar="PROBLEM", nargs="?", help=f"{PROBLEM}; default: every problem")
    if command in ("show", "presubmit"):
        add("problem", metavar="PROBLEM", help=PROBLEM)
    own = "default: the problem's solution.py"
    match command:
        case "run":
            add("solutions", metavar="SOLUTION", nargs="*", type=Path, help=own)
            add("--case", metavar="NAME", action="append", default=[], help="only these cases")
            add("--all", action="store_true", help="go on after three time-outs")
            add("--watch", action="store_true", help="judge again whenever a solution is saved")
            add("--json", action="store_true", help="print JSON instead of the report")
            add("--junit", metavar="FILE", type=Path, help="also write JUnit XML")
        case "show":
            add("--lang", choices=("en", "zh"), type=str.lower, default="en", help="default: en")
        case "stress":
            add("solution", metavar="SOLUTION", type=Path, help="the program under suspicion")
            add("reference", metavar="REFERENCE", type=Path, help="a program that is right")
            add("generator", metavar="GENERATOR", type=Path, help="prints an input, given a seed")
            add("--runs", metavar="N", type=_integer(1, 10**12), default=1000, help="default: 1000")
            add("--seed", metavar="N", type=int, default=1, help="the first seed; default: 1")
            add("--save", metavar="DIR", type=Path, help="save the failing input and its answer")
        case "listen":
            add(
                "--port", metavar="N", type=_integer(0, 65535), default=10043, help="default: 10043"
            )
            add("--dir", metavar="DIR", type=Path, default="practice", help="default: practice")
            add("--once", action="store_true", help="stop after one problem or one contest")
        case "presubmit":
            add("solution", metavar="SOLUTION", nargs="?", type=Path, help=own)
        case "new":
            add("slug", metavar="SLUG", help="lower-case letters, digits and hyphens")
    if command in ("run", "stress", "presubmit"):
        add("--time-limit", metavar="SECONDS", type=float, help="of CPU time")
        add("--memory-limit", metavar="MB", type=float, help="of resident memory")
        add("--output-limit", metavar="MB", type=float, help="default: 64")
        add("--compare", choices=MODES, type=str.lower, help="default: the problem's, or exact")
        add("--tolerance", metavar="EPS", type=float, help="for numbers, absolute or relative")
        add("--checker", metavar="FILE", help="a checker that follows testlib's protocol")
    if command in ("run", "stress", "presubmit", "generate", "verify"):
        add("-j", "--jobs", metavar="N", type=_integer(1, 256), default=min(usable_cores(), 256),
            help="how many programs run at once; default: one for each core")  # fmt: skip
        add("--python", metavar="EXE", help="the interpreter for Python solutions, such as pypy3")


def _integer(low: int, high: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high:,}, not {text}")
        return int(text)

    return integer


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = {key: value for key in SETTINGS if (value := getattr(arguments, key)) is not None}
    for key in settings.keys() & RANGES.keys():
        checked_number(key, settings[key], _flag(key))
    return settings


def program_name() -> str:
    """How the user starts the judge."""
    script = sys.argv[0]
    if script.endswith(".py"):
        return shlex.join([os.path.basename(sys.orig_argv[0]), script])
    return "ojsuite" if shutil.which("ojsuite") == script else shlex.quote(script)


def command_line(command: str, *paths: str | Path, like: argparse.Namespace | None = None) -> str:
    """A command for the user to paste, with those flags of `like` that bear on a verdict."""
    operands = [f"./{path}" if str(path).startswith("-") else str(path) for path in paths]
    given = {key: getattr(like, key, None) for key in (*SETTINGS, "python")}
    flags = [option(_flag(key), value) for key, value in given.items() if value is not None]
    return " ".join([program_name(), shlex.join([command, *operands]), *flags])


def option(flag: str, value: object) -> str:
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return f"{flag}{'=' if text.startswith('-') else ' '}{shlex.quote(text)}"


def _flag(key: str) -> str:
    return "--" + key.replace("_", "-")
