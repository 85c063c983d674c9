"""Tell that a folder is a copy of one half of a suite's problem.

A suite keeps a problem's rules in problems/NAME and its tests in testdata/NAME. Judged alone, the
first has only the samples, and the second lacks the checker, the limits and the large tests.
"""

import filecmp
from collections.abc import Iterable
from pathlib import Path

from ojsuite.core.folders import entries
from ojsuite.importers.layout import SETTINGS, suite_of, testdata_of


def find_original(copy: Path, problems: Iterable[Path]) -> Path | None:
    """Return the problem whose settings, or whose tests, are just those in this folder."""
    own = _telling_files(copy)
    for problem in problems if own and not suite_of(copy) else ():
        rules, tests = _telling_files(problem), _telling_files(testdata_of(problem) or problem)
        for theirs in (rules, tests, rules | tests):
            if own.keys() == theirs.keys() and all(
                filecmp.cmp(own[name], theirs[name], shallow=False) for name in own
            ):
                return problem
    return None


def _telling_files(folder: Path) -> dict[str, Path]:
    return {
        file.name: file
        for file in entries(folder)
        if file.suffix in (".in", ".out") or file.name in (SETTINGS, "spec.py")
    }
