"""The checks that `verify` makes on a problem's files. Each yields the faults that it finds."""

import re
from collections.abc import Iterator
from pathlib import Path

from ojsuite.author.testdata import invalid_inputs, make_tests
from ojsuite.compare import identical
from ojsuite.load import STATEMENTS
from ojsuite.load.cases import entries, natural
from ojsuite.load.labels import SUITE_RULES
from ojsuite.load.saved import clean, read_text
from ojsuite.load.suite import problem_folders
from ojsuite.model import Problem
from ojsuite.run.lane import Lane
from ojsuite.run.pool import Pool
from ojsuite.text import decode, short_path

SAMPLE_BLOCK = r"(?ms)^```(input|output)[ \t]*\n(.*?)^```"


def inputs(lane: Lane, problem: Problem) -> Iterator[str]:
    tidy = {clean(c.input, lambda: lane.new_folder() / "in"): c.input for c in problem.cases}
    for path, reason in invalid_inputs(lane, problem, list(tidy)).items():
        yield f"{short_path(tidy[path])} is not a legal input: {reason}"


def testdata(pool: Pool, problem: Problem, stored: Path, python: str) -> Iterator[str]:
    made = make_tests(pool, problem, python)
    wanted, present = ({path.name for path in entries(folder)} for folder in (made, stored))
    for name in sorted(wanted | present, key=natural):
        if name not in present:
            yield f"{short_path(stored / name)} is missing"
        elif name not in wanted:
            yield f"{short_path(stored / name)} is extra: `generate` does not write it"
        elif not identical(made / name, stored / name):
            yield f"{short_path(stored / name)} is not what `generate` writes"


def statements(lane: Lane, problem: Problem) -> Iterator[str]:
    """Each statement shows every sample, in order, in blocks fenced as `input` and `output`."""
    samples = [
        (role, path)
        for case in problem.cases
        if case.is_sample and case.input.is_relative_to(problem.folder)
        for role, path in (("input", case.input), ("output", case.answer))
    ]
    if not samples:
        yield f"{short_path(problem.folder / 'samples')} has no sample"
    for statement in (problem.folder / name for name in STATEMENTS.values()):
        if not statement.exists():
            yield f"{short_path(statement)} is missing"
            continue
        blocks = re.findall(SAMPLE_BLOCK, read_text(statement))
        for number, (role, path) in enumerate(samples):
            text = decode(clean(path, lambda: lane.file("sample")).read_bytes())
            if blocks[number : number + 1] != [(role, text)]:
                yield f"{short_path(statement)} does not agree with {short_path(path)}"
        if len(blocks) > len(samples):
            yield f"{short_path(statement)} shows a sample that is not in samples/"


def unlabelled(solutions: Path) -> Iterator[str]:
    for path in entries(solutions):
        if path.name not in SUITE_RULES or not path.is_dir():
            yield f"{short_path(path)} is not a verdict's folder ({', '.join(SUITE_RULES)})"


def orphans(suite: Path) -> Iterator[str]:
    slugs = {folder.name for folder in problem_folders(suite)}
    for folder in entries(suite / "testdata") + entries(suite / "solutions"):
        if folder.is_dir() and folder.name not in slugs:
            yield f"{short_path(folder)} is an orphan: there is no problems/{folder.name}"
