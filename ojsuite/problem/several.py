"""A contest's data holds several problems, in a folder each or told apart by the tests' names."""

import re

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Case, Verdict
from ojsuite.core.saved import read_bytes
from ojsuite.problem.model import Result

# Names for some of one problem's tests.
PART = (
    r"(?i)(sub(task)?|group|batch|st|set|tests?|cases?|data|in(put)?|sample|example|ex|secret|pretest"
    r"|small|tiny|medium|large|big|max|min|rand(om)?|edge|corner|hack|hand|extra|easy|hard|seed"
    r"|子任务|样例)?[-_ \d]*"
)
LETTERED = r"(?i)[a-z]|[tp]\d+"


def name_of_problem(case: str) -> str:
    """As a flat folder tells it: road for road3, and T1 for T1_3."""
    return re.sub(r"[-_. ]?\d+$", "", case)


def refuse_several(result: Result) -> None:
    """A failure on another problem's tests is no verdict."""
    groups = _grouped([one.case for one in result.cases])
    if len(groups) < 2 or any(re.fullmatch(PART, name) for name in groups):
        return
    passed = {one.case.name for one in result.cases if one.verdict == Verdict.AC}
    whole = [name for name in groups if {case.name for case in groups[name]} <= passed]
    is_split = len(whole) == 1 and 2 * (len(passed) - len(groups[whole[0]])) < len(
        result.cases
    ) - len(groups[whole[0]])
    is_lettered = all(re.fullmatch(LETTERED, name) for name in groups)
    has_shapes = len({_shape(cases) for cases in groups.values()} - {None}) > 1
    is_repeated = all(f"{name}/{name}" in cases[0].name for name, cases in groups.items())
    named = [name for name in groups if name.lower() == result.solution.stem.lower()]
    if not (named or is_repeated or (is_split and (is_lettered or has_shapes))):
        return
    case = groups[(named or whole or list(groups))[0]][0].name
    folder = case.rpartition("/")[0]
    is_flat = len({cases[0].name.rpartition("/")[0] for cases in groups.values()}) == 1
    pattern = re.sub(r"\d+$", "[0-9]*", case) if is_flat else f"{folder}/*"
    message = tr(
        "{place} seems to hold several problems: {names}. Choose one, as with --case '{pattern}', "
        "or judge them all with `contest`; if it is one problem, give --case '*'",
        place=result.problem.name,
        names=", ".join(groups),
        pattern=pattern,
    )
    raise JudgeError(message)


def _grouped(cases: list[Case]) -> dict[str, list[Case]]:
    is_flat = len({case.name.rpartition("/")[0] for case in cases}) == 1
    groups: dict[str, list[Case]] = {}
    for case in cases:
        *folders, last = case.name.split("/")
        own = [] if is_flat else [folder for folder in folders if not re.fullmatch(PART, folder)]
        groups.setdefault(own[-1] if own else name_of_problem(last), []).append(case)
    return groups if all(len(cases) > 1 for cases in groups.values()) else {}


def _shape(cases: list[Case]) -> int | None:
    """The number of words on the first line, if all agree on it."""
    counts = {len(read_bytes(case.input, 200).partition(b"\n")[0].split()) for case in cases}
    return counts.pop() if len(counts) == 1 else None
