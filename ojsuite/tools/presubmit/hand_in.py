"""Join a source into one file, and judge that very file as the site would."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Finding
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import UTF16_BOMS, read_bytes
from ojsuite.problem.factors import factor_for
from ojsuite.problem.judging import OnCase, judge, not_compiled, source_for
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.sites import Rules
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.build import require_file
from ojsuite.runtime.programs.languages import Language, language_of
from ojsuite.runtime.programs.source import CompileError, Toolchain
from ojsuite.tools.model import Remark
from ojsuite.tools.presubmit import reading
from ojsuite.tools.presubmit.inline import Joined, OwnLine, include_flags, joined
from ojsuite.tools.presubmit.trying import start_trials

MAY_BREAK_A_RULE = (
    rb"(?i)system|optimi|pragma|target|asm|##|%:|\\\s*\n|include(?!\s*<\w[\w+/]*(\.h)?>)"
)


class Handin(NamedTuple):
    text: bytes
    result: Result
    remarks: list[Remark]
    toolchain: Toolchain  # builds the user's own files as the site builds the text


def hand_in(
    pool: Pool, problem: Problem, file: Path, toolchain: Toolchain, rules: Rules, on_case: OnCase
) -> Handin:
    require_file(file)
    language = language_of(file)
    if language is None or not file.is_file():
        raise JudgeError(
            tr("{file} is not one source file, which is what a site takes", file=short_path(file))
        )
    on_site = at_home = toolchain_for(problem, language, toolchain, rules)
    source = Joined(read_bytes(file))
    if language.key in ("c", "cpp") and not source.text.startswith(UTF16_BOMS):
        if not rules.is_contest:
            at_home = on_site._replace(probe=include_flags(file, pool.shared.here))
            start_trials(pool, problem, file, at_home)
        try:
            source = _one_file(pool.lane, file, at_home, rules)
        except CompileError as error:
            return Handin(source.text, not_compiled(problem, file, str(error)), [], at_home)
    if source.library:
        copy = shutil.copytree(source.library, pool.lane.new_folder() / source.library.name)
        on_site = on_site._replace(probe=(f"-I{copy.parent}",))

    remarks = list(reading.of_any_source(problem, source, language.key, rules))
    if rules.is_contest and any(remark.is_fatal for remark in remarks):
        return Handin(source.text, _refused(problem, file, remarks), remarks, at_home)
    rule = problem.blank.verifier
    is_missing = isinstance(rule, Checker) and rule.interactive and not rule.source.path.exists()
    if is_missing and not rules.is_contest:
        remarks.append(Remark(tr("there is no interactor, so it is built but not judged")))
        problem = problem.only(())
    on_site = on_site._replace(counts_untouched=rules.is_contest)
    result = _judged_alone(pool, problem, file, source.text, on_site, on_case)
    if result.obstacle:
        result = result._replace(obstacle=_as_for_site(result.obstacle, language.key, on_site.std))
    else:
        remarks += _files_left_behind(result, source)
    if rules.is_contest and any(remark.is_fatal for remark in remarks):
        result = _refused(problem, file, remarks)
    elif not result.obstacle and not rules.is_contest:
        remarks += _of_language(pool.lane, problem, file, language)
    result = result._replace(headers=tuple({line.file for line in source.code}))
    return Handin(source.text, result, remarks, at_home)


def _refused(problem: Problem, file: Path, remarks: list[Remark]) -> Result:
    """In a contest, a source that breaks the rules earns nothing."""
    lines = [f"{one.place or short_path(file)}: {one.message}" for one in remarks if one.is_fatal]
    return not_compiled(problem, file, "\n".join(lines))


def toolchain_for(
    problem: Problem, language: Language, toolchain: Toolchain, rules: Rules
) -> Toolchain:
    standard = rules.c if language.key == "c" else problem.site.cpp.lower() or rules.site.cpp
    return toolchain._replace(
        std=toolchain.std or standard,
        flags=tuple(rules.flags) if language.key in ("c", "cpp") else (),
        compiler=rules.compilers.get(language.key, ""),
        edition=rules.rust_edition,
        environment={"NODE_PATH": "", **rules.environment},
    )


def _one_file(lane: Lane, file: Path, toolchain: Toolchain, rules: Rules) -> Joined:
    if not rules.is_contest:
        return joined(lane, file, toolchain, rules.has_atcoder_library)
    if not re.search(MAY_BREAK_A_RULE, text := read_bytes(file)):  # preprocessing is slow
        return Joined(text, [OwnLine(file, 1, "")])
    copy = shutil.copyfile(file, lane.new_folder() / file.name)
    try:
        source = joined(lane, copy, toolchain, site_has_library=False)
    except CompileError as error:
        raise CompileError(str(error).replace(str(copy), short_path(file))) from None
    code = [line._replace(file=file) for line in source.code if line.file == copy]
    return source._replace(text=read_bytes(file), code=code)


def _files_left_behind(result: Result, source: Joined) -> Iterator[Remark]:
    """The text was built in an empty folder, but an absolute path still leads to the user's."""
    own = set(map(os.path.realpath, source.headers))
    for file in result.headers:
        if not source.code or os.path.realpath(file) in own:
            message = tr(
                "it still needs {file}, which the site does not have; paste that file in",
                file=short_path(file),
            )
            yield Remark(message, True)


def _of_language(lane: Lane, problem: Problem, file: Path, language: Language) -> Iterator[Remark]:
    if (factor := factor_for(problem, source_for(problem, file))) > 1:
        message = tr(
            "{language} gets {factor:g} times the time limit here, "
            "but on the site it may not, and may time out",
            language=language.name,
            factor=factor,
        )
        yield Remark(message)
    if language.key == "python":
        yield from reading.of_python(problem, file)
    if language.key == "java" and problem.site.java_class:
        yield from reading.of_java(file, problem.site.java_class)
    if language.key == "javascript":
        yield from reading.of_javascript(lane, file, language.run[0])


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
    pool: Pool, problem: Problem, file: Path, text: bytes, toolchain: Toolchain, on_case: OnCase
) -> Result:
    """The text is judged in an empty folder, but reported under the name of the user's file."""
    copy = pool.lane.new_folder() / file.name
    copy.write_bytes(text)
    result = judge(pool, problem, source_for(problem, copy), toolchain, on_case=on_case)
    name = short_path(file) + (
        "" if file.read_bytes().endswith(text) else tr(" (with its headers)")
    )
    if result.obstacle:
        message = result.obstacle.message.replace(short_path(copy), name)
        result = result._replace(obstacle=result.obstacle._replace(message=message))
    return result._replace(solution=file, warnings=result.warnings.replace(short_path(copy), name))
