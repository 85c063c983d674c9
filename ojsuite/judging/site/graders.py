"""The graders of a site and of a contest. Each judges the one file that would be handed in."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import UTF16_BOMS, read_bytes
from ojsuite.judging.plain import Options, grade_plainly, reject
from ojsuite.judging.result import Grading, Remark, Result
from ojsuite.judging.site import reading
from ojsuite.judging.site.inline import Joined, OwnLine, include_flags, join_headers
from ojsuite.problem.model import Problem
from ojsuite.problem.sites import Rules, contest_rules, rules_of
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.build import build, require_file
from ojsuite.runtime.programs.languages import Language, language_of
from ojsuite.runtime.programs.source import CompileError, Toolchain

MAY_BREAK_A_RULE = (
    rb"(?i)system|optimi|pragma|target|asm|##|%:|\\\s*\n|include(?!\s*<\w[\w+/]*(\.h)?>)"
)


def grade_as_site(pool: Pool, problem: Problem, file: Path, options: Options) -> Grading:
    """Paste the user's headers in, judge that text, and remark on what the site may refuse."""
    language, rules = _require_one_source(file), rules_of(problem.site)
    on_site = choose_toolchain(problem, language, options.toolchain, rules)
    at_home = choose_home_toolchain(pool, problem, file, options.toolchain)
    source = Joined(read_bytes(file))
    if _can_preprocess(language, source.text):
        try:
            source = join_headers(pool.lane, file, at_home, rules.has_atcoder_library)
        except CompileError as error:
            return reject(problem, file, at_home, str(error))._replace(text=source.text)
    if source.library:
        copy = shutil.copytree(source.library, pool.lane.new_folder() / source.library.name)
        on_site = on_site._replace(probe=(f"-I{copy.parent}",))

    remarks = list(reading.check_any_source(problem, source, language.key, rules))
    rule = problem.default_case.verifier
    if isinstance(rule, Checker) and rule.interactive and not rule.source.path.exists():
        remarks.append(Remark(tr("there is no interactor, so it is built but not judged")))
        problem = problem.only(())
    grading = _judge_alone(pool, problem, file, source, options._replace(toolchain=on_site))
    remarks += grading.remarks
    result = grading.result
    if not result.obstacle:
        remarks += reading.check_language(pool.lane, problem, file, language)
    if result.verdict == Verdict.AC:  # The warnings of a failure come with its causes instead.
        warnings = result.warnings
        if warnings and len(result.headers) > 1:  # Their lines are those of the joined text.
            warnings = build(pool.lane, problem.source_of(file), problem.limits, at_home).warnings
        remarks += reading.check_warnings(warnings)
        result = result._replace(warnings="")
    return grading._replace(result=result, toolchain=at_home, remarks=remarks)


def grade_as_contest(pool: Pool, problem: Problem, file: Path, options: Options) -> Grading:
    """Judge the file just as it is. If it breaks a rule, it earns nothing."""
    language, rules = _require_one_source(file), contest_rules()
    toolchain = choose_toolchain(problem, language, options.toolchain, rules)
    source = Joined(read_bytes(file))
    if _can_preprocess(language, source.text):
        try:
            source = _preprocess_alone(pool.lane, file, toolchain)
        except CompileError as error:
            return reject(problem, file, toolchain, str(error))

    remarks = list(reading.check_any_source(problem, source, language.key, rules))
    if not any(remark.is_fatal for remark in remarks):
        counting = options._replace(toolchain=toolchain._replace(counts_untouched=True))
        grading = _judge_alone(pool, problem, file, source, counting)
        remarks += grading.remarks
        if not any(remark.is_fatal for remark in remarks):
            return grading._replace(toolchain=toolchain, remarks=remarks)
    lines = [f"{one.place or short_path(file)}: {one.message}" for one in remarks if one.is_fatal]
    return reject(problem, file, toolchain, "\n".join(lines))._replace(remarks=remarks)


def choose_toolchain(
    problem: Problem, language: Language, toolchain: Toolchain, rules: Rules
) -> Toolchain:
    """Return the toolchain that builds as the site does."""
    standard = rules.c if language.key == "c" else problem.site.cpp.lower() or rules.site.cpp
    return toolchain._replace(
        std=toolchain.std or standard,
        flags=tuple(rules.flags) if language.key in ("c", "cpp") else (),
        compiler=rules.compilers.get(language.key, ""),
        edition=rules.rust_edition,
        environment={"NODE_PATH": "", **rules.environment},
    )


def choose_home_toolchain(
    pool: Pool, problem: Problem, file: Path, toolchain: Toolchain
) -> Toolchain:
    """Return the toolchain that builds as the site does, but finds the user's own headers."""
    language = _require_one_source(file)
    on_site = choose_toolchain(problem, language, toolchain, rules_of(problem.site))
    if language.key not in ("c", "cpp"):
        return on_site
    return on_site._replace(probe=include_flags(file, pool.shared.here))


def _require_one_source(file: Path) -> Language:
    require_file(file)
    language = language_of(file)
    if language is None or not file.is_file():
        said = deferred("{file} is not one source file, which is what a site takes")
        raise JudgeError(tr(said, file=short_path(file)))
    return language


def _can_preprocess(language: Language, text: bytes) -> bool:
    return language.key in ("c", "cpp") and not text.startswith(UTF16_BOMS)


def _preprocess_alone(lane: Lane, file: Path, toolchain: Toolchain) -> Joined:
    """Return the file's own text, with its lines as the compiler sees them in an empty folder."""
    if not re.search(MAY_BREAK_A_RULE, text := read_bytes(file)):  # Preprocessing is slow.
        return Joined(text, [OwnLine(file, 1, "")])
    copy = shutil.copyfile(file, lane.new_folder() / file.name)
    try:
        source = join_headers(lane, copy, toolchain, site_has_library=False)
    except CompileError as error:
        raise CompileError(str(error).replace(str(copy), short_path(file))) from None
    code = [line._replace(file=file) for line in source.code if line.file == copy]
    return source._replace(text=text, code=code)


def _judge_alone(
    pool: Pool, problem: Problem, file: Path, source: Joined, options: Options
) -> Grading:
    """Judge the text in an empty folder, but report it under the name of the user's file."""
    copy = pool.lane.new_folder() / file.name
    copy.write_bytes(source.text)
    grading = grade_plainly(pool, problem, copy, options)
    result, name = grading.result, short_path(file)
    if not file.read_bytes().endswith(source.text):
        name += tr(" (with its headers)")
    remarks = list(_find_files_left_behind(result, source))
    if obstacle := result.obstacle:
        obstacle = obstacle._replace(message=obstacle.message.replace(short_path(copy), name))
        result = result._replace(obstacle=_reword_for_site(obstacle, file, options.toolchain.std))
    result = result._replace(
        solution=file,
        warnings=result.warnings.replace(short_path(copy), name),
        headers=tuple({line.file for line in source.code}),
    )
    return grading._replace(result=result, remarks=remarks, text=source.text)


def _find_files_left_behind(result: Result, source: Joined) -> Iterator[Remark]:
    """The text was built in an empty folder, but an absolute path still leads to the user's."""
    own = set(map(os.path.realpath, source.headers))
    for file in result.headers:
        if not source.code or os.path.realpath(file) in own:
            yield Remark(tr(reading.STILL_NEEDS, file=short_path(file)), is_fatal=True)


def _reword_for_site(obstacle: Finding, file: Path, standard: str) -> Finding:
    if module := re.search(r"file not found for module `(\w+)`", obstacle.message):
        message = tr(
            "Rust modules are not bundled; paste this one in, as `mod {name} {{ ... }}`",
            name=module[1],
        )
        return obstacle._replace(message=message)
    if standard and _require_one_source(file).key in ("c", "cpp"):
        hint = tr("it is compiled as {standard} for the site", standard=standard)
        return obstacle._replace(hint=hint)
    return obstacle
