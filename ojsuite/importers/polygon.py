"""Read a Polygon package by its problem.xml."""

import os
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, errors_in, short_path
from ojsuite.core.model import Case, Comparison
from ojsuite.core.process.launch import Limits
from ojsuite.importers.testlib import STOCK
from ojsuite.importers.yaml_table import number_in
from ojsuite.problem.groups import Group, total_of
from ojsuite.problem.labels import AC, ANY, FAILED, MLE, OLE, PE, RE, TLE, WA, Rule, Submission
from ojsuite.problem.package import Package
from ojsuite.problem.settings import parse_settings
from ojsuite.problem.sites import Site
from ojsuite.runtime.checking.checker import Checker, is_interactor
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import read_text

MOST_TESTS = 100_000
RULES = {
    "main": Rule(AC, AC),
    "accepted": Rule(AC, AC),
    "rejected": Rule(ANY, FAILED),
    "wrong-answer": Rule(AC | WA | PE | OLE, WA | PE | OLE),
    "presentation-error": Rule(AC | PE | WA, PE | WA),
    "time-limit-exceeded": Rule(AC | TLE, TLE),
    "memory-limit-exceeded": Rule(AC | MLE, MLE),
    "time-limit-exceeded-or-accepted": Rule(AC | TLE, AC | TLE),
    "time-limit-exceeded-or-memory-limit-exceeded": Rule(AC | TLE | MLE, TLE | MLE),
    "runtime-error": Rule(AC | RE, RE),
}


def load_polygon(path: Path) -> Package:
    root = _parse(path)
    with errors_in(short_path(path)):
        return _read_package(path.parent, root)


def _parse(path: Path) -> Element:
    text = read_text(path)
    if "<!ENTITY" in text:
        raise JudgeError(f"{short_path(path)}: it declares entities, which Polygon never does")
    try:
        return ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise JudgeError(f"{short_path(path)}: {error}") from None


def _read_package(folder: Path, root: Element) -> Package:
    judging, tests = root.find("judging"), root.find("judging/testset[@name='tests']")
    if judging is None or tests is None:
        raise JudgeError("it has no testset named tests")
    if judging.get("run-count", "1") != "1":
        raise JudgeError("multi-pass problems are not supported")
    if root.find("files/resources/file/assets/asset[@name='solution']") is not None:
        raise JudgeError("graders linked into the solution are not supported")
    seconds = number_in(tests.findtext("time-limit"), "time_limit", "time-limit", 1000)
    megabytes = number_in(tests.findtext("memory-limit"), "memory_limit", "memory-limit", 2**20)
    names = {name.get("language"): name.get("value", "") for name in root.iterfind("names/name")}
    others = [other.get("name") for other in judging.iterfind("testset") if other is not tests]
    notes = [f"the testset {name} is not judged" for name in others]
    if any(e.tag not in ("source", "binary") for e in root.iterfind("assets/solutions/solution/*")):
        notes.append("`verify` checks each solution's main tag, but not its extra tags")
    is_percent = judging.get("treat-points-from-checker-as-percent") == "true"
    package = Package(
        folder.name,
        folder,
        title=names.get("english") or next(iter(names.values()), ""),
        site=Site(url=root.get("url", "")),
        notes=tuple(notes),
    )
    verifier = _verifier(folder, root, "percent" if is_percent else "points")
    package = package.with_rules(limits=Limits(seconds, megabytes), verifier=verifier)
    for role in () if is_interactor(package.default_case.verifier) else ("input", "output"):
        if (name := judging.get(f"{role}-file", "")) not in ("stdin", "stdout"):
            key = f"{role}_file"
            package = package.with_rules(**parse_settings({key: name}).stated(key))
    return _with_cases(package, tests)


def _with_cases(package: Package, tests: Element) -> Package:
    listed, count = tests.findall("tests/test"), tests.findtext("test-count", "").strip()
    total = int(count) if re.fullmatch("[0-9]{1,9}", count) else len(listed)
    if not 0 < max(total, len(listed)) <= MOST_TESTS:
        raise JudgeError(f"it must have from 1 to {MOST_TESTS:,} tests")
    listed += [Element("test")] * (total - len(listed))
    cases: dict[str, Case] = {}
    groups: dict[str, list[Case]] = {}
    for number, test in enumerate(listed, 1):
        given = _test_file(package.folder, tests, "input", number, False)
        answer = _test_file(
            package.folder, tests, "answer", number, is_interactor(package.default_case.verifier)
        )
        points = number_in(test.get("points", "0"), "points", "points")
        name = f"{given.name}-{number}" if given.name in cases else given.name
        case = package.new_case(name, given, answer)._replace(points=points)
        cases[name] = case._replace(is_sample=test.get("sample") == "true")
        groups.setdefault(test.get("group", "tests"), []).append(case)
    scoring, worths = _scoring(tests, groups)
    worthy = tuple(case._replace(points=worths.get(name)) for name, case in cases.items())
    used = {path for case in worthy for path in (case.input, case.answer)}
    others = [f for f in entries(worthy[0].input.parent) if f not in used and f.stem.isdigit()]
    notes = [f"problem.xml does not list {short_path(file)} as a test" for file in others[:1]]
    return package._replace(cases=worthy, scoring=scoring).with_notes(*notes)


def _test_file(folder: Path, tests: Element, role: str, number: int, may_be_absent: bool) -> Path:
    usual = "tests/%02d" if role == "input" else "tests/%02d.a"
    pattern = tests.findtext(f"{role}-path-pattern", usual)
    if not re.fullmatch(r"[^%]*%(0?[1-9])?d[^%]*", pattern):
        raise JudgeError(f"the {role}-path-pattern must be like tests/%02d")
    if os.path.isfile(path := folder / (pattern.strip() % number)):
        return path
    if may_be_absent:
        return Path(os.devnull)
    raise JudgeError(f"{short_path(path)} is missing; the full package has every test")


def _source(folder: Path, element: Element) -> Source:
    source = element.find("source")
    path, kind = ("", "") if source is None else (source.get("path", ""), source.get("type", ""))
    language = "python2" if re.match(r"python\.(pypy)?2", kind) else ""
    year = re.fullmatch(r"cpp\..*\+\+([0-9]{2})", kind)
    return Source(folder / (path or "(no path)"), language, cpp=f"gnu++{year[1]}" if year else "")


def _verifier(folder: Path, root: Element, scoring: str) -> Comparison | Checker:
    def program(element: Element) -> Checker:
        return Checker(_source(folder, element), "testlib", scoring=scoring)

    element = root.find("assets/checker")
    talker = root.find("assets/interactor")
    checker = None if element is None else program(element)
    stock = "std::wcmp" if element is None else element.get("name", "")
    stock = stock.removeprefix("std::").removesuffix(".cpp") if stock.startswith("std::") else ""
    if talker is not None:
        return program(talker)._replace(interactive=True, then=checker)
    has_source = checker and os.path.isfile(checker.source.path)
    return checker if checker and (has_source or stock not in STOCK) else STOCK[stock]


def _scoring(
    tests: Element, members: dict[str, list[Case]]
) -> tuple[Group | None, dict[str, float]]:
    """Return the groups, and the worth of each case that is scored by itself."""
    stated = {element.get("name"): element for element in tests.iterfind("groups/group")}
    groups: list[Group] = []
    worths: dict[str, float] = {}
    for name, cases in members.items():
        element = stated.get(name, Element("group"))
        own = sum(case.points or 0 for case in cases)
        points = own or number_in(element.get("points", "0"), "points", "points")
        is_whole = element.get("points-policy") == "complete-group"
        # Such a group may keep its points on one test, but every test must earn as many.
        unstated = max(case.points or 0 for case in cases) if is_whole else 0
        for case in cases:
            worths[case.name] = (case.points or unstated) if own else points / len(cases)
        needed = element.iterfind("dependencies/dependency")
        depends = tuple(other.get("group", "") for other in needed)
        names = tuple(case.name for case in cases)
        groups.append(Group(name, names, points, "pass-fail" if is_whole else "sum", depends))
    return (total_of(groups), worths) if any(group.points for group in groups) else (None, {})


def read_polygon_submissions(path: Path) -> list[Submission]:
    folder, found = path.parent, []
    for element in _parse(path).iterfind("assets/solutions/solution"):
        tag = element.get("tag", "")
        rules = (RULES[tag],) if tag in RULES else ()
        found.append(Submission(_source(folder, element), tag, rules))
    return found
