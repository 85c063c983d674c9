"""The ways to judge a solution. All take the same arguments, and return a `Grading`."""

from collections.abc import Callable
from pathlib import Path

from ojsuite.core.process.pool import Pool
from ojsuite.judging.plain import Options, grade_plainly
from ojsuite.judging.result import GraderName, Grading
from ojsuite.problem.model import Problem

Grader = Callable[[Pool, Problem, Path, Options], Grading]


def choose_grader(name: GraderName) -> Grader:
    if name == "plain":
        return grade_plainly
    from ojsuite.judging.checked import grade_checked
    from ojsuite.judging.site.graders import grade_as_contest, grade_as_site

    return {"checked": grade_checked, "site": grade_as_site, "contest": grade_as_contest}[name]
