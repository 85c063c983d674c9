"""Make the one file that a site will take, and judge that very file as the site would."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from ojsuite.formats.settings import apply_settings
from ojsuite.formats.sites import completed, domain_of
from ojsuite.judge.solution import judge, source_for
from ojsuite.model import Checker, Comparison, Finding, JudgeError, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs import java
from ojsuite.programs.build import require_file
from ojsuite.programs.languages import language_of
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.saved import BOM, is_utf16
from ojsuite.text import decode, short_path
from ojsuite.tools import portable
from ojsuite.tools.inline import joined

OPENS_A_FILE = rb"\b(f(re)?open|[io]?fstream|open|File\w*|\w+FileSync)\b"


class Handin(NamedTuple):
    text: bytes
    result: Result
    obstacles: list[str]  # the site would refuse it
    warnings: list[str]


def as_on_site(problem: Problem) -> Problem:
    """The problem under its site's comparison, unless it has a finer rule of its own."""
    problem = problem._replace(site=completed(problem.site))
    rules = {case.verifier for case in problem.cases}
    is_plain = all(
        isinstance(rule, Comparison) and rule.absolute is rule.relative is None for rule in rules
    )
    return (
        apply_settings(problem, {"compare": problem.site.compare})
        if problem.site.compare and is_plain
        else problem
    )


def hand_in(pool: Pool, problem: Problem, file: Path, toolchain: Toolchain) -> Handin:
    require_file(file)
    language, site = language_of(file), problem.site
    if language is None or not file.is_file():
        raise JudgeError(f"{short_path(file)} is not one source file, which is what a site takes")
    toolchain = toolchain._replace(std=toolchain.std or site.cpp.lower(), flags=())
    text = code = original = file.read_bytes().removeprefix(BOM)
    if language.key in ("c", "cpp") and not is_utf16(text):
        try:
            text, code, library = joined(
                pool.lane, file, toolchain.std, domain_of(site) == "atcoder.jp"
            )
        except CompileError as error:
            return Handin(
                text, Result(problem, file, obstacle=Finding(Verdict.CE, str(error))), [], []
            )
        if library:
            folder = shutil.copytree(library, pool.lane.new_folder() / library.name).parent
            toolchain = toolchain._replace(flags=(f"-I{folder}",))
    warnings = _file_warnings(problem, code, language.key)
    if (
        isinstance(rule := problem.verifier, Checker)
        and rule.interactive
        and not rule.source.path.exists()
    ):
        warnings.append("there is no interactor, so it is built but not judged")
        problem = problem._replace(cases=(), scoring=None)

    copy = pool.lane.new_folder() / file.name
    copy.write_bytes(text)
    result = judge(pool, problem, source_for(problem, copy), toolchain)._replace(solution=file)
    shown = short_path(file) if text == original else f"{short_path(file)} (with its headers)"
    result = result._replace(warnings=result.warnings.replace(short_path(copy), shown))
    if result.obstacle:
        message = result.obstacle.message.replace(short_path(copy), shown)
        hint = (
            f"it is compiled as {toolchain.std} for the site"
            if language.key == "cpp" and toolchain.std
            else ""
        )
        return Handin(
            text,
            result._replace(obstacle=Finding(result.verdict, message, hint=hint)),
            [],
            warnings,
        )
    obstacles = list(portable.obstacles(file, site.python)) if language.key == "python" else []
    if language.key == "python" and not site.python:
        warnings.append("the site's Python version is not known, so it was not checked")
    if language.key == "java" and site.java_class:
        obstacles += _java_obstacles(file, site.java_class)
    return Handin(text, result, obstacles, warnings)


def _file_warnings(problem: Problem, code: bytes, language: str) -> list[str]:
    names = list(filter(None, [problem.input_file, problem.output_file]))
    if names and not re.search(OPENS_A_FILE, code):
        how = "; add freopen" if language in ("c", "cpp") else ""
        return [f"the problem uses {' and '.join(names)}, but the source opens no file{how}"]
    if not names and re.search(rb"\bfreopen\s*\([^;]*\bstd(in|out)\b", code):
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
