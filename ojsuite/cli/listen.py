"""`listen`: receive problems from the Competitive Companion browser extension."""

import sys
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.flags import Add, integer
from ojsuite.core.messages import tr
from ojsuite.course.workspace import PRACTICE
from ojsuite.report.console import Console
from ojsuite.report.listen import ListenReport
from ojsuite.service.listen import listen


def add_arguments(add: Add) -> None:
    folder = tr("may hold {field}; default: practice", field="{{contest}}")
    template = tr("copied to each new folder as solution.EXT")
    add("--port", metavar="N", type=integer(0, 65535), default=10043, help=tr("default: 10043"))
    add("--dir", metavar="DIR", type=Path, default=PRACTICE, help=folder)
    add("--template", metavar="FILE", type=Path, help=template)
    name = tr("name a folder by its title, or by its id, such as 1900/A; default: title")
    add("--name", choices=("title", "id"), type=str.lower, default="title", help=name)
    add("--once", action="store_true", help=tr("stop after one problem or one contest"))


def main(arguments: Namespace) -> int:
    emit = ListenReport(Console(sys.stdout), arguments.shell)
    return listen(
        arguments.here,
        emit,
        arguments.port,
        arguments.dir,
        arguments.template,
        arguments.once,
        arguments.name == "id",
    )
