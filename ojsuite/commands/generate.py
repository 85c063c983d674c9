"""`generate`: rewrite testdata/ from spec.py and solution.py."""

import sys
from argparse import Namespace

from ojsuite.author.testdata import install_tests, make_tests
from ojsuite.build import find_python
from ojsuite.load import describe, testdata_of
from ojsuite.load.suite import find_problems, is_installed
from ojsuite.model import JudgeError
from ojsuite.report.console import Console
from ojsuite.run.pool import Pool
from ojsuite.text import plural, short_path


def main(arguments: Namespace) -> int:
    console = Console(sys.stdout)
    with Pool(arguments.jobs) as pool:
        python, made = find_python(pool.lane, arguments.python), {}
        for folder in find_problems(arguments.problem):
            target = testdata_of(folder)
            if is_installed(folder):
                raise JudgeError("the installed problems are read-only; work in a clone, or `new`")
            if target and (folder / "spec.py").exists():
                made[target] = make_tests(pool, describe(folder), python)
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
