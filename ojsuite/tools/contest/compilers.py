"""Before the marking: say which compiler judges, and prepare its usual header."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.lane import Lane
from ojsuite.judging.site.graders import choose_toolchain
from ojsuite.problem.model import Problem
from ojsuite.problem.sites import contest_rules
from ojsuite.runtime.programs import precompiled
from ojsuite.runtime.programs.compiler import output_of
from ojsuite.runtime.programs.languages import fill, language_of
from ojsuite.runtime.programs.recipe import language_for, recipe_for
from ojsuite.runtime.programs.source import HELPER_LIMITS, Source, Toolchain

CONTESTS_VERSION = r"\) 9\.\d"  # as in "g++ (Ubuntu 9.3.0-10ubuntu2) 9.3.0"


def precompile(lane: Lane, problem: Problem, file: Path, toolchain: Toolchain) -> None:
    source = Source(file)
    toolchain = choose_toolchain(problem, language_for(source), toolchain, contest_rules())
    recipe = recipe_for(lane, source, problem.limits, toolchain)
    precompiled.wait_for(recipe, fill(recipe.flags, {"std": recipe.standards[0]}))


def note_compilers(lane: Lane, files: Iterable[Path], toolchain: Toolchain) -> Iterator[str]:
    """Say which compiler builds these sources, once for each that is not the contest's."""
    examples = {language.key: file for file in files if (language := language_of(file))}
    for key, wanted in contest_rules().compilers.items():
        if key not in examples:
            continue
        with suppress(JudgeError):  # each entry will say so
            on_site = toolchain._replace(compiler=wanted, flags=())
            template = recipe_for(lane, Source(examples[key]), HELPER_LIMITS, on_site).template
            command = [*template[: template.index("{flags}")], "--version"]
            version = output_of(lane, command).partition("\n")[0].strip()
            if not re.search(CONTESTS_VERSION, version):
                yield tr(
                    "the compiler here is {version}, and not the contest's GCC 9.3, so a program "
                    "may compile on only one of them; {wanted} is used if it is installed",
                    version=version,
                    wanted=wanted,
                )
