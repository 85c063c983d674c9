"""Where each format keeps the texts that are meant for people."""

from collections.abc import Mapping
from pathlib import Path

from ojsuite.model import Case

Patterns = Mapping[str, tuple[str, ...]]  # for each language

OWN_STATEMENTS = {"en": ("statement.md",), "zh": ("statement.zh.md",)}
STATEMENTS = {  # of Kattis, Hydro and Polygon
    "en": (
        "*statement/problem.en.*",
        "*statement/problem.???",
        "problem_en.md",
        "problem.md",
        "statements/english/problem.tex",
    ),
    "zh": ("*statement/problem.zh*.*", "problem_zh*.md", "statements/chinese/problem.tex"),
    "other": ("*statement/problem.*", "problem_*.md", "statements/*/problem.tex"),
}
EDITORIALS = {
    "en": ("editorial.md", "solution/solution.en.*", "solution/solution.*"),
    "zh": ("editorial.zh.md", "solution/solution.zh*.*"),
}
KINDS = (".md", ".tex", ".pdf")  # the easiest to show first


def found_in(folder: Path, patterns: tuple[str, ...]) -> Path | None:
    for pattern in patterns:
        if files := [file for file in sorted(folder.glob(pattern)) if file.suffix in KINDS]:
            return min(files, key=lambda file: KINDS.index(file.suffix))
    return None


def shown_files(case: Case) -> list[tuple[str, Path]]:
    """A Kattis sample may have files that are for showing, beside those that are for judging."""

    def first(*suffixes: str) -> Path | None:
        paths = (case.input.with_name(case.input.stem + suffix) for suffix in suffixes)
        return next(filter(Path.exists, paths), None)

    if talk := first(".interaction"):
        return [("interaction", talk)]
    return [
        ("input", first(".in.statement") or case.input),
        ("output", first(".ans.statement", ".out") or case.answer),
    ]
