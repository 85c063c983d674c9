"""Apply Luogu's config.yml, checker.cpp and interactive_lib.cpp to the tests beside them."""

from ojsuite.core.cases import in_order
from ojsuite.core.folders import named, natural
from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.model import Case, Comparison
from ojsuite.core.process.launch import Limits
from ojsuite.importers.folder import FindCases
from ojsuite.importers.yaml_table import Table
from ojsuite.problem.groups import COMBINE, Group, total_of
from ojsuite.problem.package import Package
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.source import Source

DEFAULT_LIMITS = Limits(seconds=1, memory_mb=128)
FIELDS = ("timeLimit", "memoryLimit", "score", "subtaskId", "isPretest")
RULES = ("sum", "min", "max")  # that the site offers for a subtask


def load_luogu(package: Package, find: FindCases, config: Table) -> Package:
    verifier = _verifier(config)
    is_interactive = isinstance(verifier, Checker) and verifier.interactive
    found, others = find(needs_answers=not is_interactive)
    tests = [c for c in in_order(found) if c.input.parent == config.path.parent]
    files = {path.name.lower(): case.name for case in tests for path in (case.input, case.answer)}
    tables = {case.name: Table(config.path, {}) for case in tests}
    for key in config.values:
        if key.lower() not in files:
            raise config.error(f"it names {key}, which is not one of the tests")
        for field in config.table(key).values.keys() - set(FIELDS):
            raise config.error(f"{key} has the unknown key '{field}'")
        tables[files[key.lower()]].values.update(config.table(key).values)
    if not tests:
        raise config.error("there are no test cases beside it")

    scores = [t.number("score", "points", 0) for t in tables.values() if "score" in t.values]
    share = max(100 - sum(scores), 0) / (len(tests) - len(scores) or 1)
    cases = {case.name: case._replace(limits=DEFAULT_LIMITS, verifier=verifier) for case in found}
    subtasks: dict[str, list[Case]] = {}
    for name, table in tables.items():
        points = table.number("score", "points", share)
        cases[name] = cases[name]._replace(limits=_limits(table), points=points)
        subtasks.setdefault(table.text("subtaskId", "0"), []).append(cases[name])
    rule = _rule([[case.points or 0 for case in members] for members in subtasks.values()])
    names = sorted(subtasks, key=natural)
    has_subtasks = any("subtaskId" in table.values for table in tables.values())
    scorings = {
        way: total_of([_subtask(name, subtasks[name], way) for name in names])
        for way in (rule, *RULES)
    }
    return package._replace(
        cases=in_order(cases.values()),
        scoring=scorings[rule],
        scorings=scorings if has_subtasks else {},
        default_case=package.default_case._replace(
            limits=cases[tests[0].name].limits, verifier=verifier
        ),
        other_files=others,
    )


def _limits(table: Table) -> Limits:
    return Limits(
        table.number("timeLimit", "time_limit", DEFAULT_LIMITS.seconds, 1000),
        table.number("memoryLimit", "memory_limit", DEFAULT_LIMITS.memory_mb, 1024),
    )


def _verifier(config: Table) -> Comparison | Checker:
    checker = named(config.path.parent, "checker.cpp")
    library = named(config.path.parent, "interactive_lib.cpp")
    if library and library.read_bytes().strip():
        fault = "graders linked into the solution are not supported"
        raise JudgeError(f"{short_path(library)}: {fault}")
    if checker:
        return Checker(Source(checker), "testlib", interactive=bool(library), is_final=True)
    if library:
        raise JudgeError(f"{short_path(library)} needs a checker.cpp, to be the interactor")
    return Comparison("lines")


def _rule(subtasks: list[list[float]]) -> str:
    """The file does not say how a subtask is scored, but a problem is worth 100."""
    is_uniform = all(len(set(scores)) == 1 for scores in subtasks)
    fits_min = is_uniform and round(sum(map(min, subtasks)), 6) == 100
    return "min" if fits_min and round(sum(map(sum, subtasks)), 6) > 100 else "sum"


def _subtask(name: str, cases: list[Case], rule: str) -> Group:
    points = COMBINE[rule]([case.points or 0 for case in cases])
    return Group(name, tuple(case.name for case in cases), points, rule)
