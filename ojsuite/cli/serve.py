"""`serve`: the practice page, in a browser."""

import sys
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from ojsuite.cli.flags import Add, integer
from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.workspace import PRACTICE
from ojsuite.problem.preferences import read_preferences
from ojsuite.report.console import Console

LIBRARIES = ("nicegui", "latex2mathml", "mdit_py_plugins", "charset_normalizer", "svg")


def add_arguments(add: Add) -> None:
    port = tr("default: 8642; 0 takes a free one")
    folder = tr("where your programs are kept; default: practice")
    add("--port", metavar="N", type=integer(0, 65535), default=8642, help=port)
    add("--dir", metavar="DIR", type=Path, default=PRACTICE, help=folder)
    add("--no-browser", action="store_true", help=tr("only print the address"))


def main(arguments: Namespace) -> int:
    if not all(map(find_spec, LIBRARIES)):
        raise JudgeError(
            tr(
                "the page needs more libraries: in the clone, run `make serve`, "
                'or `pip install ".[web]"`'
            )
        )
    from ojsuite.web.server import serve

    def announce(address: str) -> None:
        print(address, flush=True)
        Console(sys.stderr).print(tr("Open that address in your browser. Ctrl-C stops the page."))

    language = arguments.lang or read_preferences().lang
    serve(
        arguments.here, arguments.dir, arguments.port, language, not arguments.no_browser, announce
    )
    return 0
