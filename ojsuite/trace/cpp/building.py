"""Build the copy of a program that records itself. C is built as C++, which has templates."""

import re
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits, Program
from ojsuite.core.saved import read_bytes
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.compiler import compile_into
from ojsuite.runtime.programs.first_error import find_first_error
from ojsuite.runtime.programs.recipe import Recipe, outputs_in, recipe_for
from ojsuite.runtime.programs.source import HELPER_LIMITS, CompileError, Source, Toolchain
from ojsuite.trace.cpp.statements import rewrite_program
from ojsuite.trace.cpp.syntax import BYTES
from ojsuite.trace.model import RENAMED

HERE = Path(__file__).parent
# These lines are hidden from the preprocessor, so that it expands only the program's own macros.
FOR_HEADERS = r"(?m)^[ \t]*#[ \t]*(?=include\b|define[ \t]+(?:NDEBUG|_\w+_SOURCE|_USE_\w+)\b)"
HIDDEN = "#pragma ojsuite "
MACROS = (
    "-Dsync_with_stdio(x)=sync_with_stdio(true)",  # The recorder asks stdio how far cin has read.
    "-Dregister=",
)
WORDS_OF_CPP = (
    "catch", "class", "delete", "explicit", "export", "friend", "namespace", "new", "operator",
    "private", "protected", "public", "template", "this", "throw", "try", "using", "virtual",
)  # fmt: skip
FOR_C = (
    *(f"-D{word}={RENAMED}{word}" for word in WORDS_OF_CPP),
    "-Dmalloc(size)=ojsuite::allocate(size)", "-D_Bool=bool", "-Drestrict=",
)  # fmt: skip
# Without optimizing, it builds sooner. The two macros let it use the usual precompiled header.
QUICK = ("-O0", "-D__OPTIMIZE__", "-U__NO_INLINE__", "-w", "-fpermissive", "-Wno-narrowing")
OLDEST = "gnu++11"  # It is the nearest to C, and the quickest to build.
FOR_RECORDER = Toolchain(std=OLDEST, probe=("-c", "-O1", "-w"))  # It is built once, and cached.


def build_recording(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Program:
    recipe = recipe_for(lane, source, limits, toolchain)
    is_c = recipe.language.key == "c"
    try:
        text = rewrite_program(_expand_macros(lane, recipe), is_c)
        recorder = build(lane, Source(HERE / "recorder.cpp"), HELPER_LIMITS, FOR_RECORDER)
        if is_c:
            recipe = recipe_for(
                lane, source._replace(language="cpp"), limits, toolchain._replace(std=OLDEST)
            )
        own_folder = "-iquote", str(recipe.folder.absolute())
        binary = _compile(lane, recipe, text, *QUICK, f"-I{HERE}", *own_folder, recorder.command[0])
    except (CompileError, RecursionError) as error:
        first = find_first_error(str(error), source.path)
        said = [first.words] if first else []
        raise JudgeError(tr("the recorder cannot follow this program"), *said) from None
    return Program((str(binary),))


def _expand_macros(lane: Lane, recipe: Recipe) -> str:
    """Return the source with its own macros expanded, and with every line in its place."""
    text = read_bytes(recipe.main).decode(BYTES)
    flags = "-E", *MACROS, *(FOR_C if recipe.language.key == "c" else ())
    expanded = _compile(lane, recipe, re.sub(FOR_HEADERS, HIDDEN, text), *flags)
    lines: list[str] = []
    number, is_own = 0, False
    for line in re.split(r"\r?\n", expanded.read_bytes().decode(BYTES)):
        if marker := re.match(r'# (\d+) "(.*)"', line):
            number, is_own = int(marker[1]) - 1, marker[2].endswith(_name_copy(recipe))
        elif is_own:
            lines += [""] * (number + 1 - len(lines))
            if not line.startswith("#pragma GCC"):  # It would only slow the build.
                lines[number] += line.replace(HIDDEN, "#", 1)
            number += 1
    return "\n".join(lines) + "\n"


def _name_copy(recipe: Recipe) -> str:
    return f"recorded{recipe.language.suffixes[0]}"


def _compile(lane: Lane, recipe: Recipe, text: str, *flags: str) -> Path:
    """Compile the text in the place of the recipe's source, and return the file that is made."""
    folder = lane.new_folder()
    (copy := folder / _name_copy(recipe)).write_bytes(text.encode(BYTES))
    compile_into(
        lane, recipe._replace(sources=[copy], main=copy, probe=(*recipe.probe, *flags)), folder
    )
    return Path(outputs_in(folder)["binary"])
