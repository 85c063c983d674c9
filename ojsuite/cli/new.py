"""`new`: a folder with a small working problem, and a TODO at each thing to replace."""

import sys
from argparse import Namespace

from ojsuite.cli.flags import Add
from ojsuite.core.messages import short_path, tr
from ojsuite.report.console import Console
from ojsuite.tools.authoring.new import new_problem


def add_arguments(add: Add) -> None:
    add("slug", metavar="SLUG", help=tr("lower-case letters, digits and hyphens"))


def main(arguments: Namespace) -> int:
    files = [[short_path(file)] for file in new_problem(arguments.slug, arguments.here)]
    steps = [["  " + arguments.shell.line(step, arguments.slug)] for step in ("generate", "verify")]
    Console(sys.stdout).print_lines([*files, [], ["Replace what is marked TODO, then:"], *steps])
    return 0
