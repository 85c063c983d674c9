"""Make the one file that a site will take, and judge that very file as the site would."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from ojsuite.formats.settings import apply_settings as apply_settings
from ojsuite.formats.sites import ATCODER, rules_of
from ojsuite.formats.sites import completed as completed
from ojsuite.judge.factors import factor_for
from ojsuite.judge.solution import judge, source_for
from ojsuite.model import (
    Checker,
    Finding,
    JudgeError,
    Problem,
    Remark,
    Result,
    Verdict,
)
from ojsuite.model import Comparison as Comparison
from ojsuite.model import Verifier as Verifier
from ojsuite.process.pool import Pool
from ojsuite.programs.build import require_file
from ojsuite.programs.languages import language_of
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.saved import UTF16_BOMS, read_bytes
from ojsuite.text import short_path, tr
from ojsuite.tools.presubmit import reading
from ojsuite.tools.presubmit.inline import Joined, include_flags, joined


class Handin(NamedTuple):
    text: bytes
    result: Result
    remarks: list[Remark]
    toolchain: Toolchain  # builds the user's own files as the site builds the text


def hand_in(pool: Pool, problem: Problem, file: Path, toolchain: Toolchain) -> Handin:
    require_file(file)
    language, site, rules = language_of(file), problem.site, rules_of(problem.site)
    if language is None or not file.is_file():
        raise JudgeError(
            tr("{file} is not one source file, which is what a site takes", file=short_path(file))
        )
    standard = rules.c if language.key == "c" else site.cpp.lower()
    on_site = at_home = toolchain._replace(std=toolchain.std or standard, flags=())
    source = Joined(read_bytes(file))
    if language.key in ("c", "cpp") and not source.text.startswith(UTF16_BOMS):
        at_home = on_site._replace(flags=include_flags(file))
        try:
            source = joined(pool.lane, file, on_site.std, site_has_library=rules is ATCODER)
        except CompileError as error:
            failed = Result(problem, file, obstacle=Finding(Verdict.CE, str(error)))
            return Handin(source.text, failed, [], at_home)
    if source.library:
        copy = shutil.copytree(source.library, pool.lane.new_folder() / source.library.name)
        on_site = on_site._replace(flags=(f"-I{copy.parent}",))

    remarks, rule = list(reading.of_any_source(problem, source, language.key)), problem.verifier
    if isinstance(rule, Checker) and rule.interactive and not rule.source.path.exists():
        remarks.append(Remark(tr("there is no interactor, so it is built but not judged")))
        problem = problem._replace(cases=(), scoring=None)
    if (factor := factor_for(problem, source_for(problem, file))) > 1:
        message = tr(
            "{language} gets {factor:g} times the time limit here, "
            "but on the site it may not, and may time out",
            language=language.name,
            factor=factor,
        )
        remarks.append(Remark(message))
    result = _judged_alone(pool, problem, file, source.text, on_site)
    result = result._replace(headers=tuple({line.file for line in source.code}))
    if result.obstacle:
        result = result._replace(obstacle=_as_for_site(result.obstacle, language.key, on_site.std))
    elif language.key == "python":
        remarks += reading.of_python(problem, file)
    elif language.key == "java" and site.java_class:
        remarks += reading.of_java(file, site.java_class)
    return Handin(source.text, result, remarks, at_home)


def _as_for_site(obstacle: Finding, language: str, standard: str) -> Finding:
    if module := re.search(r"file not found for module `(\w+)`", obstacle.message):
        message = tr(
            "Rust modules are not bundled; paste this one in, as `mod {name} {{ ... }}`",
            name=module[1],
        )
        return obstacle._replace(message=message)
    if language in ("c", "cpp") and standard:
        return obstacle._replace(
            hint=tr("it is compiled as {standard} for the site", standard=standard)
        )
    return obstacle


def _judged_alone(
    pool: Pool, problem: Problem, file: Path, text: bytes, toolchain: Toolchain
) -> Result:
    """The text is judged in an empty folder, but reported under the name of the user's file."""
    copy = pool.lane.new_folder() / file.name
    copy.write_bytes(text)
    result = judge(pool, problem, source_for(problem, copy), toolchain)
    name = short_path(file) + (
        "" if file.read_bytes().endswith(text) else tr(" (with its headers)")
    )
    if result.obstacle:
        message = result.obstacle.message.replace(short_path(copy), name)
        result = result._replace(obstacle=result.obstacle._replace(message=message))
    return result._replace(solution=file, warnings=result.warnings.replace(short_path(copy), name))
