"""`generate`: rewrite testdata/ from spec.py and solution.py."""

import sys
from argparse import Namespace

from ojsuite.cli.arguments import Add, add_running_flags
from ojsuite.folders import named
from ojsuite.formats.folder import describe
from ojsuite.formats.naming import find_problem
from ojsuite.formats.suite import is_installed, testdata_of, whole_suite
from ojsuite.model import JudgeError
from ojsuite.process.pool import Pool
from ojsuite.programs.build import find_python
from ojsuite.report.console import Console
from ojsuite.text import plural, short_path, tr
from ojsuite.tools.authoring.generate import install_tests, make_tests, refuse_disagreement


def add_arguments(add: Add) -> None:
    add("problem", metavar="PROBLEM", nargs="?", help=tr("a suite's problem; default: every one"))
    add_running_flags(add)


def main(arguments: Namespace) -> int:
    console = Console(sys.stdout)
    with Pool(arguments.jobs) as pool:
        python, made = find_python(pool.lane, arguments.python), {}
        for folder in [find_problem(arguments.problem)] if arguments.problem else whole_suite():
            target = testdata_of(folder)
            if is_installed(folder):
                raise JudgeError("the installed problems are read-only; work in a clone, or `new`")
            if target and named(folder, "spec.py"):
                problem = describe(folder)
                made[target] = make_tests(pool, problem, python)
                refuse_disagreement(pool, problem, made[target], python)
            elif arguments.problem:
                raise JudgeError(f"{short_path(folder)} is not a suite's problem with a spec.py")
            else:
                console.note(f"{folder.name} has no spec.py, so its tests are left as they are")
        for target, tests in made.items():  # only once nothing is left to fail
            dropped = install_tests(tests, target)
            count = plural(len(list(tests.glob("*.in"))), "case")
            removed = f"; removed {', '.join(dropped)}" if dropped else ""
            console.print(f"{short_path(target)}: {count}{removed}")
    return 0
