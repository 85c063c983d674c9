"""Make the one file that a site will take, and judge that very file as the site would."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from ojsuite.formats.settings import apply_settings
from ojsuite.formats.sites import completed, domain_of
from ojsuite.judge.solution import judge, source_for
from ojsuite.judge.time_factor import factor_for
from ojsuite.model import (
    Checker,
    Comparison,
    Finding,
    JudgeError,
    Problem,
    Result,
    Verdict,
    Verifier,
)
from ojsuite.process.pool import Pool
from ojsuite.programs import java
from ojsuite.programs.build import require_file
from ojsuite.programs.languages import language_of
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.saved import UTF16_BOMS, read_bytes
from ojsuite.text import decode, short_path
from ojsuite.tools.presubmit import portable
from ojsuite.tools.presubmit.inline import joined

OPENS_A_FILE = rb"\b(f(re)?open|[io]?fstream|open|File\w*|\w+FileSync)\b"


class Handin(NamedTuple):
    text: bytes
    result: Result
    obstacles: list[str]  # the site would refuse it
    warnings: list[str]


def as_on_site(problem: Problem) -> Problem:
    """The problem under its site's comparison, unless it has a finer rule of its own."""
    problem = problem._replace(site=completed(problem.site))
    if problem.site.compare and all(_is_plain(case.verifier) for case in problem.cases):
        return apply_settings(problem, {"compare": problem.site.compare})
    return problem


def _is_plain(rule: Verifier | None) -> bool:
    return isinstance(rule, Comparison) and rule.absolute is None and rule.relative is None


def hand_in(pool: Pool, problem: Problem, file: Path, toolchain: Toolchain) -> Handin:
    require_file(file)
    language, site = language_of(file), problem.site
    if language is None or not file.is_file():
        raise JudgeError(f"{short_path(file)} is not one source file, which is what a site takes")
    toolchain = toolchain._replace(std=toolchain.std or site.cpp.lower(), flags=())
    text = code = read_bytes(file)
    if language.key in ("c", "cpp") and not text.startswith(UTF16_BOMS):
        site_has_library = domain_of(site) == "atcoder.jp"
        try:
            text, code, library = joined(pool.lane, file, toolchain.std, site_has_library)
        except CompileError as error:
            failed = Result(problem, file, obstacle=Finding(Verdict.CE, str(error)))
            return Handin(text, failed, [], [])
        if library:
            folder = shutil.copytree(library, pool.lane.new_folder() / library.name).parent
            toolchain = toolchain._replace(flags=(f"-I{folder}",))

    warnings, rule = _file_warnings(problem, code, language.key), problem.verifier
    if isinstance(rule, Checker) and rule.interactive and not rule.source.path.exists():
        warnings.append("there is no interactor, so it is built but not judged")
        problem = problem._replace(cases=(), scoring=None)
    if (factor := factor_for(problem, source_for(problem, file))) > 1:
        warnings.append(
            f"{language.name} gets {factor:g} times the time limit here, "
            "but on the site it may not, and may time out"
        )
    result = _judged_alone(pool, problem, file, text, toolchain)
    obstacles = []
    if result.obstacle and language.key == "cpp" and toolchain.std:
        hint = f"it is compiled as {toolchain.std} for the site"
        result = result._replace(obstacle=result.obstacle._replace(hint=hint))
    elif not result.obstacle and language.key == "python":
        obstacles = list(portable.obstacles(file, site.python))
        if not site.python:
            warnings.append("the site's Python version is not known, so it was not checked")
    elif not result.obstacle and language.key == "java" and site.java_class:
        obstacles = _java_obstacles(file, site.java_class)
    return Handin(text, result, obstacles, warnings)


def _judged_alone(
    pool: Pool, problem: Problem, file: Path, text: bytes, toolchain: Toolchain
) -> Result:
    """The text is judged in an empty folder, but reported under the name of the user's file."""
    copy = pool.lane.new_folder() / file.name
    copy.write_bytes(text)
    result = judge(pool, problem, source_for(problem, copy), toolchain)
    name = short_path(file) + ("" if file.read_bytes().endswith(text) else " (with its headers)")
    if result.obstacle:
        message = result.obstacle.message.replace(short_path(copy), name)
        result = result._replace(obstacle=result.obstacle._replace(message=message))
    return result._replace(solution=file, warnings=result.warnings.replace(short_path(copy), name))


def _file_warnings(problem: Problem, code: bytes, language: str) -> list[str]:
    names = list(filter(None, [problem.input_file, problem.output_file]))
    if names and not re.search(OPENS_A_FILE, code):
        how = "; add freopen" if language in ("c", "cpp") else ""
        return [f"the problem uses {' and '.join(names)}, but the source opens no file{how}"]
    if not names and re.search(rb"\bfreopen\s*\(", code):
        return ["a freopen is left in, but the problem uses stdin and stdout"]
    return []


def _java_obstacles(file: Path, wanted: str) -> list[str]:
    code = re.sub(java.COMMENT_OR_LITERAL, " ", decode(file.read_bytes()))
    if re.search(r"(?m)^\s*package\s", code):
        return [f"the site starts {wanted}, so the file cannot have a package"]
    name = java.public_class(file)
    if name == wanted or (name is None and re.search(rf"\bclass\s+{re.escape(wanted)}\b", code)):
        return []
    return [f"the site wants the class {wanted}" + (f", not {name}" if name else "")]
