"""What the site would make of the source, as far as reading it can tell."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.text import decode
from ojsuite.judging.result import Remark
from ojsuite.judging.site import portable
from ojsuite.judging.site.inline import Joined
from ojsuite.problem.model import Problem
from ojsuite.problem.sites import Rules
from ojsuite.runtime.programs import java
from ojsuite.runtime.programs.compiler import output_of
from ojsuite.runtime.programs.languages import Language
from ojsuite.runtime.programs.warnings import keep_undefined_behaviour

OPENS_A_FILE = r"\b(f(re)?open|[io]?fstream|open|File\w*|\w+FileSync)\b"
OPTION = r"^\s*#\s*pragma\s+GCC\s+{0}|(__attribute__\s*\(\(|gnu::)[\w\s,]*{0}_*\s*\("
OPTIMIZE, TARGET = OPTION.format("optimize"), OPTION.format("target")
ASSEMBLY = r"\b(asm|__asm|__asm__)\b"
SHELL_COMMAND = r'(?<![\w.>])system\s*\(\s*""'  # a literal is emptied by then
NO_SHELL = deferred('a site lets no program run a command, such as system("pause"); remove it')
STILL_NEEDS = deferred("it still needs {file}, which the site does not have; paste that file in")
NODE_IMPORT = r"""(?:\brequire\s*\(|\bfrom|\bimport\s*\(?)\s*["'`]([^"'`\n]+)["'`]"""
LONE_LONG = r"^(?!.*\blong\s+(long|double)\b).*\blong\b"


def check_any_source(
    problem: Problem, joined: Joined, language: str, rules: Rules
) -> Iterator[Remark]:
    code = "".join(line.text for line in joined.code) or decode(joined.text)
    names = ", ".join(
        filter(None, [problem.default_case.input_file, problem.default_case.output_file])
    )
    if names and not re.search(OPENS_A_FILE, code) and language in ("c", "cpp"):
        yield Remark(
            tr("the problem uses {names}, but the source opens no file; add freopen", names=names)
        )
    elif names and not re.search(OPENS_A_FILE, code):
        yield Remark(tr("the problem uses {names}, but the source opens no file", names=names))
    if not names and re.search(r"\bfreopen\s*\(", code):
        yield Remark(tr("a freopen is left in, but the problem uses stdin and stdout"))
    if len(joined.text) > rules.source_kb << 10:
        message = tr(
            "the source has {size:.0f} KB, and the site may take no more than {most} KB",
            size=len(joined.text) / 1024,
            most=rules.source_kb,
        )
        yield Remark(message, rules.is_size_firm)
    if place := _find_place(joined, SHELL_COMMAND):
        yield Remark(tr(NO_SHELL), True, place)
    if rules.refuses_optimize and (place := _find_place(joined, OPTIMIZE)):
        message = tr("the site does not allow a request to optimize; remove it, as O2 is on")
        yield Remark(message, True, place)
    if rules.refuses_machine_code and (place := _find_place(joined, TARGET)):
        message = tr("the contest does not allow a change to the compiler's options; remove it")
        yield Remark(message, True, place)
    if rules.refuses_machine_code and (place := _find_place(joined, ASSEMBLY)):
        yield Remark(tr("the contest does not allow inline assembly; remove it"), True, place)
    if rules.has_short_long and (place := _find_place(joined, LONE_LONG)):
        yield Remark(
            tr("`long` may have only 32 bits on this site; write `long long`"), False, place
        )


def check_language(
    lane: Lane, problem: Problem, file: Path, language: Language
) -> Iterator[Remark]:
    if (factor := problem.time_factor_for(problem.source_of(file))) > 1:
        message = tr(
            "{language} gets {factor:g} times the time limit here, "
            "but on the site it may not, and may time out",
            language=language.name,
            factor=factor,
        )
        yield Remark(message)
    if language.key == "python":
        yield from _check_python(problem, file)
    if language.key == "java" and problem.site.java_class:
        yield from _check_java(file, problem.site.java_class)
    if language.key == "javascript":
        yield from _check_javascript(lane, file, language.run[0])


def check_warnings(warnings: str) -> Iterator[Remark]:
    for warning in keep_undefined_behaviour(warnings).splitlines():
        place, _, said = warning.partition(": warning: ")
        message = tr("{warning}; such a program may do anything", warning=said.partition(" [-W")[0])
        yield Remark(message, "maybe-" not in said, place)


def _find_place(joined: Joined, pattern: str) -> str:
    for file, number, text in joined.code:
        if re.search(pattern, re.sub(java.COMMENT_OR_LITERAL, '""', text)):
            return f"{short_path(file)}:{number}"
    return ""


def _check_python(problem: Problem, file: Path) -> Iterator[Remark]:
    yield from (Remark(why, True) for why in portable.find_obstacles(file, problem.site))
    if re.search(r"(?m)^os\.system\(", decode(file.read_bytes())):
        yield Remark(tr(NO_SHELL), True)
    site = problem.site
    if (site.url or site.name) and not site.python:
        yield Remark(tr("the site's Python version is not known, so it was not checked"))


def _check_javascript(lane: Lane, file: Path, node: str) -> Iterator[Remark]:
    """After `try {`, the program has its own answer to a missing module."""
    command = [shutil.which(node) or node, "-p", "require('module').builtinModules.join(' ')"]
    built_in = output_of(lane, command).split()
    code = re.sub(r"//.*|/\*[\s\S]*?\*/|\btry\s*\{[^{}]*\}", "", decode(file.read_bytes()))
    for name in re.findall(NODE_IMPORT, code):
        if name not in built_in and not name.startswith("node:"):
            yield Remark(tr(STILL_NEEDS, file=name), True)


def _check_java(file: Path, wanted: str) -> Iterator[Remark]:
    code = re.sub(java.COMMENT_OR_LITERAL, " ", decode(file.read_bytes()))
    name = java.public_class(file)
    if re.search(r"(?m)^\s*package\s", code):
        yield Remark(
            tr("the site starts {wanted}, so the file cannot have a package", wanted=wanted), True
        )
    elif name and name != wanted:
        yield Remark(
            tr("the site wants the class {wanted}, not {name}", wanted=wanted, name=name), True
        )
    elif not re.search(rf"\bclass\s+{re.escape(wanted)}\b", code):
        yield Remark(tr("the site wants the class {wanted}", wanted=wanted), True)
