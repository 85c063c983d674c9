"""Where other formats keep the texts that are meant for people."""

from pathlib import Path

from ojsuite.core.model import Case

FOREIGN_STATEMENTS = {  # of Kattis, Hydro and Polygon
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
EDITORIALS = {  # ours, and Kattis's
    "en": ("editorial.md", "solution/solution.en.*", "solution/solution.*"),
    "zh": ("editorial.zh.md", "solution/solution.zh*.*"),
}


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
