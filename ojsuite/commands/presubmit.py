"""`presubmit`: judge a solution, check it for its site, and print it if all is well."""

import sys
from argparse import Namespace

from ojsuite.commands.run import judge_all
from ojsuite.load.saved import BOM
from ojsuite.practice.portable import obstacles
from ojsuite.report.console import Console, Span
from ojsuite.text import short_path


def main(arguments: Namespace) -> int:
    console = Console(sys.stderr)
    solutions = [arguments.solution] if arguments.solution else []
    as_run = Namespace(**vars(arguments), solutions=solutions, case=[], all=False, json=False)
    (result,) = judge_all(as_run, console)
    site, file = result.problem.site, result.solution
    found = [] if result.compile_error else list(obstacles(file, site.python))
    console.print_lines([Span("FAIL ", "red"), f"{short_path(file)}: {why}"] for why in found)
    if result.exit_code or found:
        return result.exit_code or 1
    if not site.python and file.suffix.lower() == ".py":
        console.note("the site's Python version is not known, so it was not checked")
    if site.url or site.name:
        console.print(f"submit at {site.url or site.name}")
    else:
        console.note("this problem names no site")
    sys.stdout.buffer.write(file.read_bytes().removeprefix(BOM))
    return 0
