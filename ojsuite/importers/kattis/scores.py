"""The groups and points of a Kattis scoring problem, by the legacy rules or those of 2025-09."""

import math
from pathlib import Path

from ojsuite.core.folders import walk
from ojsuite.core.model import Case
from ojsuite.importers.kattis.files import GROUP_FILES, KattisFiles
from ojsuite.importers.yaml_table import Table, numeric
from ojsuite.problem.groups import COMBINE, TOTAL, Group, check_order
from ojsuite.problem.package import Package
from ojsuite.runtime.checking.checker import Checker

LEGACY_KEYS = {"accept_score", "reject_score", "grader_flags", "on_reject", "range", "scoring"}
ACCEPTS = {"always_accept": "always", "accept_if_any_accepted": "any"}
OTHER_FLAGS = ("worst_error", "first_error", "ignore_sample", "no_errors")


def with_scores(package: Package, kattis: KattisFiles) -> Package:
    tables = [kattis.table(file) for file in walk(kattis.data) if file.name in GROUP_FILES]
    scorer = Scorer(kattis, package.cases)
    if kattis.legacy or any(LEGACY_KEYS & table.values.keys() for table in tables):
        root = scorer.legacy_group(kattis.data, list(scorer.cases))
    else:
        root = scorer.new_root()
    return package._replace(cases=tuple(scorer.cases.values()), scoring=root._replace(name=TOTAL))


class Scorer:
    """Makes the groups, and gives each case its worth on the way."""

    def __init__(self, kattis: KattisFiles, cases: tuple[Case, ...]) -> None:
        self.kattis, self.cases = kattis, {case.name: case for case in cases}

    def _set_worth(self, name: str, points: float, scoring: str) -> None:
        case = self.cases[name]._replace(points=points)
        if isinstance(case.verifier, Checker):
            case = case._replace(verifier=_scoring(case.verifier, scoring))
        self.cases[name] = case

    def _under(self, folder: Path, names: list[str]) -> dict[Path, list[str]]:
        """Sort the named cases by the file or folder that holds them, just below this one."""
        depth = len(folder.relative_to(self.kattis.data).parts)
        found = dict[Path, list[str]]()
        for name in sorted(names, key=lambda name: name.split("/")):
            parts = name.split("/")[depth:]
            holder = folder / (parts[0] if len(parts) > 1 else f"{parts[0]}.in")
            found.setdefault(holder, []).append(name)
        return found

    def _name(self, folder: Path) -> str:
        return folder.relative_to(self.kattis.data).as_posix()

    def legacy_group(self, folder: Path, names: list[str]) -> Group:
        def setting(key: str) -> tuple[Table, str]:
            return self.kattis.nearest(folder, key)

        flags = Table.words(*setting("grader_flags"))
        draft = Table.table(*setting("scoring"))
        flags += draft.words("aggregation")
        for flag in set(flags) - {*COMBINE, *ACCEPTS, *OTHER_FLAGS}:
            raise setting("grader_flags")[0].error(f"the default grader has no flag '{flag}'")
        is_scored_by_validator = "score" in self.kattis.kinds
        worth = draft.number("score", "points", Table.number(*setting("accept_score"), "points", 1))
        members: list[str | Group] = []
        for path, inside in self._under(folder, names).items():
            if not path.is_dir():
                self._set_worth(inside[0], worth, "required" if is_scored_by_validator else "")
                members.append(inside[0])
            elif self._name(path) != "sample" or not ("ignore_sample" in flags or self._is_draft()):
                members.append(self.legacy_group(path, inside))
        mode = next((flag for flag in reversed(flags) if flag in COMBINE), "sum")
        best = math.inf if is_scored_by_validator else worth
        most = COMBINE[mode]([best if isinstance(m, str) else m.points for m in members] or [0])
        top = numeric((Table.words(*setting("range")) or ["inf"])[-1])
        if not isinstance(top, float):
            raise setting("range")[0].error("range must be two numbers")
        on_reject = Table.text(*setting("on_reject"), "continue" if self._is_draft() else "break")
        return Group(
            self._name(folder),
            tuple(members),
            round(min(top, most), 9),
            mode,
            stops=on_reject == "break",
            accepts=next((ACCEPTS[flag] for flag in ACCEPTS if flag in flags), "all"),
            consolation=Table.number(*setting("reject_score"), "points", 0),
        )

    def _is_draft(self) -> bool:
        return any(table.is_table("scoring") for table in self.kattis.tables.values())

    def new_root(self) -> Group:
        holders = self._under(self.kattis.data, list(self.cases))
        top = {path.name: names for path, names in holders.items()}
        sample = Group("sample", tuple(top.get("sample", [])), 0, "pass-fail")
        secret = self._new_group(self.kattis.data / "secret", top.get("secret", []), "100", "sum")
        check_order([sample, secret, *secret.parts])
        return Group(TOTAL, (sample, secret), secret.points, "sum")

    def _new_group(self, folder: Path, names: list[str], most: str, mode: str) -> Group:
        table = self.kattis.own_table(folder)
        is_unbounded = table.text("max_score", most) == "unbounded"
        points = math.inf if is_unbounded else table.number("max_score", "points", 100)
        mode = table.text("score_aggregation", mode)
        if mode not in ("sum", "min", "pass-fail") or (is_unbounded and mode == "pass-fail"):
            raise table.error("a group needs a max_score, or a score_aggregation of sum or min")
        members: list[str | Group] = []
        for path, inside in self._under(folder, names).items():
            is_group = path.is_dir() and self.kattis.own_table(path).path.exists()
            if is_group and folder.parent == self.kattis.data:
                members.append(self._new_group(path, inside, "unbounded", "pass-fail"))
            else:
                members += inside
        cases = [member for member in members if isinstance(member, str)]
        if cases and len(cases) < len(members):
            raise table.error("a group must hold either cases or groups, not both")
        is_checked = all(isinstance(self.cases[name].verifier, Checker) for name in cases)
        if is_unbounded and not is_checked:
            raise table.error("an unbounded score needs an output validator")
        scoring = "required" if is_unbounded else "forbidden" if mode == "pass-fail" else "optional"
        for name in cases:
            self._set_worth(name, points / len(cases) if mode == "sum" else points, scoring)
        if not cases and members and mode in COMBINE:
            points = min(points, COMBINE[mode]([m.points for m in members if isinstance(m, Group)]))
        depends = tuple(table.words("require_pass"))
        return Group(self._name(folder), tuple(members), points, mode, depends)


def _scoring(checker: Checker, scoring: str) -> Checker:
    """Of several validators, the last one gives the score."""
    if checker.then:
        return checker._replace(then=_scoring(checker.then, scoring))
    return checker._replace(scoring=scoring)
