"""The command line. It is a public contract: only add to it."""

import argparse
import os
import shutil
import sys
from importlib import import_module
from typing import NoReturn

from ojsuite import __version__
from ojsuite.core.messages import JudgeError, deferred, suggestion, tr
from ojsuite.report.console import render
from ojsuite.report.layout import wrapped
from ojsuite.runtime.system.native import native

COMMANDS = {  # what each does, and an example
    "run": (deferred("judge solutions (the default)"), "cross-emblem mine.py"),
    "list": (deferred("list the course, with your progress"), ""),
    "show": (
        deferred("show a problem's statement, a chapter's lesson, or a paper"),
        "cross-emblem --lang zh",
    ),
    "history": (deferred("show your attempts, your usual mistakes, and what is due"), "--days 7"),
    "serve": (deferred("practise on a page in your browser"), "--dir my-programs"),
    "stress": (deferred("find a small input on which a solution fails"), "max-subarray mine.cpp"),
    "listen": (
        deferred("receive problems from the Competitive Companion extension"),
        "--template my.cpp",
    ),
    "presubmit": (
        deferred("check a solution for its site, and print it"),
        "magic-square-odd mine.py",
    ),
    "contest": (deferred("mark a mock contest, or a class's homework"), "junior-mock-1 class/"),
    "new": (deferred("start a problem folder"), "my-problem"),
    "generate": (deferred("rewrite testdata/ from spec.py and solution.py"), "cross-emblem"),
    "verify": (deferred("prove the tests and the labelled solutions"), "baggage"),
}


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
    return "\n".join([*lines, f"  {program_name()} run {COMMANDS['run'][1]}"])


def program_name() -> str:
    """Return how the user starts the judge."""
    script = sys.argv[0]
    if script.endswith(".py"):
        return " ".join(map(native.quote, [os.path.basename(sys.orig_argv[0]), script]))
    is_on_path = os.path.dirname(shutil.which("ojsuite") or "?") == os.path.dirname(script)
    return "ojsuite" if is_on_path else native.quote(script)
