"""The checks that `verify` makes on a problem's files. Each yields the faults that it finds."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from ojsuite.core.case import with_clean_input
from ojsuite.core.compare import identical
from ojsuite.core.folders import entries, natural
from ojsuite.core.messages import short_path
from ojsuite.core.model import Case
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import clean, clean_input, read_bytes
from ojsuite.core.text import decode
from ojsuite.importers import is_package
from ojsuite.importers.layout import (
    MISTAKES,
    SAMPLES,
    SETTINGS,
    SOLUTIONS,
    TESTDATA,
    problem_folders,
    solution_folders,
    suite_of,
)
from ojsuite.locate.tree import Tree
from ojsuite.locate.words import is_solution
from ojsuite.problem.labels import SUITE_RULES, label_of
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.spec import has_hook, invalid_inputs, spec_of, written_by
from ojsuite.runtime.programs.build import build_helper, has_script
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.runtime.programs.staging import files_of
from ojsuite.runtime.schema import read_text
from ojsuite.tools.authoring.generate import check_seeding, make_tests
from ojsuite.tools.model import Fault

SAMPLE_BLOCK = r"(?ms)^```(input|output)[ \t]*\n(.*?)^```"
STATEMENTS = ("statement.md", "statement.zh.md")
TEMPLATE = Path(__file__).with_name("template")
VALID = 42


def audit(
    pool: Pool, package: Package, problem: Problem, python: str, note: Callable[[str], None]
) -> Iterator[Fault]:
    """Return every check that applies to what the problem has."""
    suite, has_spec = suite_of(problem.folder), spec_of(problem.folder).exists()
    if has_spec:
        yield from _check_by_spec(pool, problem)
    elif any(package.validators.values()):
        yield from _check_by_validators(pool, package, note)
    else:
        note("the inputs are not checked: only a spec.py's or a Kattis package's validator is run")
    if has_hook(problem.folder, "illegal_inputs"):
        yield from _try_illegal_inputs(pool, problem)
    if has_hook(problem.folder, "validate_subtask"):
        yield from _check_subtasks(pool, problem)
    if suite and has_spec:
        yield from _check_testdata(pool, problem, suite / TESTDATA / problem.name, python)
    if suite:
        if has_spec or any((problem.folder / name).exists() for name in STATEMENTS):
            yield from _check_statements(pool.lane, problem)
        yield from sorted(_find_template_left(package))
    if not is_package(problem.folder):
        yield from _find_unlabelled(problem)


def _check_by_spec(pool: Pool, problem: Problem) -> Iterator[Fault]:
    stored = [case.input for case in problem.cases if case.name not in problem.large]
    tidy = {clean_input(path, lambda: pool.lane.new_folder() / "in"): path for path in stored}
    for path, reason in invalid_inputs(pool, problem, list(tidy)).items():
        yield Fault(tidy[path], f"is not a legal input: {reason}")


def _try_illegal_inputs(pool: Pool, problem: Problem) -> Iterator[Fault]:
    illegal = written_by(pool.lane, spec_of(problem.folder), "illegal_inputs")
    refused = invalid_inputs(pool, problem, illegal)
    for path in illegal:
        if path not in refused:
            yield Fault(
                spec_of(problem.folder), f"has a validate() that allows the illegal {path.stem}"
            )


def _check_subtasks(pool: Pool, problem: Problem) -> Iterator[Fault]:
    if problem.scoring is None:
        yield Fault(spec_of(problem.folder), "has a validate_subtask(), but there are no subtasks")
        return
    inputs = {
        c.name: clean_input(c.input, lambda: pool.lane.new_folder() / "in") for c in problem.cases
    }
    for group in problem.scoring.parts:
        names = {inputs[name]: name for name in group.members if isinstance(name, str)}
        for path, reason in invalid_inputs(pool, problem, list(names), group.name).items():
            words = f"puts {names[path]} in the subtask {group.name}, which does not allow it"
            yield Fault(problem.folder / SETTINGS, f"{words}: {reason}")


def _check_by_validators(
    pool: Pool, package: Package, note: Callable[[str], None]
) -> Iterator[Fault]:
    programs = {}
    sources = [validator.source for own in package.validators.values() for validator in own]
    for source in dict.fromkeys(sources):
        if has_script(source.path) or any(map(language_of, files_of(source.path).values())):
            name = f"the input validator {short_path(source.path)}"
            programs[source] = build_helper(pool.lane, source, name, Toolchain())
        else:
            note(f"the input validator {source.path.name} is not run: its language is not known")

    def check(lane: Lane, case: Case) -> Fault | None:
        given = with_clean_input(lane, case).input
        for validator in package.validators[case.name]:
            if program := programs.get(validator.source):
                launch = program.launch(validator.limits, validator.arguments, given)
                run = lane.run(launch._replace(files=(*launch.files, *case.given_files)))
                if run.code != VALID or run.limit_passed:
                    why = run.complaint() or run.ending
                    return Fault(case.input, f"is refused by {validator.source.path.name}: {why}")
        return None

    yield from sorted(filter(None, pool.each(check, package.cases)))


def _check_testdata(pool: Pool, problem: Problem, stored: Path, python: str) -> Iterator[Fault]:
    made, has_changed = make_tests(pool, problem, python), False
    wanted, present = ({path.name for path in entries(folder)} for folder in (made, stored))
    for name in sorted(wanted | (present - {MISTAKES}), key=natural):
        if name not in present:
            yield Fault(stored / name, "is missing")
        elif name not in wanted:
            yield Fault(stored / name, "is extra: `generate` does not write it")
        elif not identical(made / name, stored / name):
            yield Fault(stored / name, "is not what `generate` writes")
            has_changed = True
    if has_changed and (advice := check_seeding(pool.lane, problem)):
        yield Fault(spec_of(problem.folder), advice)


def _check_statements(lane: Lane, problem: Problem) -> Iterator[Fault]:
    """Each statement shows every sample, in order, in blocks fenced as `input` and `output`."""
    samples = [
        (role, path)
        for case in problem.cases
        if case.is_sample and case.input.is_relative_to(problem.folder)
        for role, path in (("input", case.input), ("output", case.answer))
    ]
    if problem.is_interactive:  # its samples are not what a program sees
        samples = []
    elif not samples:
        yield Fault(problem.folder / SAMPLES, "has no sample")
    statements = [problem.folder / name for name in STATEMENTS if (problem.folder / name).exists()]
    if not statements:
        yield Fault(problem.folder / STATEMENTS[0], f"is missing, and so is {STATEMENTS[1]}")
    for statement in statements:
        blocks = re.findall(SAMPLE_BLOCK, read_text(statement))
        for number, (role, path) in enumerate(samples):
            text = decode(clean(path, lambda: lane.file("sample")).read_bytes())
            if blocks[number : number + 1] != [(role, text)]:
                yield Fault(statement, f"does not agree with {short_path(path)}")
        if samples and len(blocks) > len(samples):
            yield Fault(statement, "shows a sample that is not in samples/")


def _find_template_left(package: Package) -> Iterator[Fault]:
    """A page may keep none of the template's TODO lines. In code they are only comments."""
    words = "is still the template; replace what is marked TODO"
    if "TODO" in package.title + package.settings.title_zh:
        yield Fault(package.folder / SETTINGS, words)
    for template in (*TEMPLATE.glob("*.md"), *TEMPLATE.glob("*.py")):
        if not (file := package.folder / template.name).exists():
            continue
        given, kept = (read_bytes(path).splitlines() for path in (template, file))
        has_todo = any(b"TODO" in line and line in kept for line in given)
        if kept == given or (has_todo and file.suffix == ".md"):
            yield Fault(file, words)


def _find_unlabelled(problem: Problem) -> Iterator[Fault]:
    """A solution that is under no label would never be tried."""
    for folder in solution_folders(problem.folder):
        tree = Tree(folder)
        for path in tree.entries(folder):
            is_labelled = label_of(path) and path.is_dir()
            if not is_labelled and path not in problem.solutions and is_solution(path):
                yield Fault(path, f"is not a verdict's folder ({', '.join(SUITE_RULES)})")


def find_orphans(suite: Path) -> Iterator[Fault]:
    slugs = {folder.name for folder in problem_folders(suite)}
    for folder in entries(suite / TESTDATA) + entries(suite / SOLUTIONS):
        if folder.is_dir() and folder.name not in slugs:
            yield Fault(folder, f"is an orphan: there is no problems/{folder.name}")
