"""A script that calls one hook of a spec.py: spec_host.py RULES SPEC HOOK ARGUMENTS...

check, hint       INPUT ANSWER FEEDBACK/ < OUTPUT, as a Kattis validator
inputs            FOLDER, to write NAME.in into; so too illegal_inputs
large_inputs      FOLDER [NAME], to write NAME.in into; with no NAME, an empty file for each
random_input      SEED, to print one input
picture           INPUT DATA, to write what to draw, as JSON
validate          INPUT REASON, to write why the input is illegal, or nothing
validate_subtask  INPUT REASON SUBTASK, likewise
"""

import os
import re
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

ACCEPTED, REJECTED = 42, 43
DEVICE = r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)"  # names that Windows reserves
whereabouts: list[str] = []


def load(spec: str, rules: str) -> dict[str, Any]:
    folder = os.path.dirname(spec)
    sys.path[:1] = [folder, os.path.dirname(folder), rules]
    module = sys.modules["spec"] = type(sys)("spec")
    module.__file__ = spec
    with open(spec, "rb") as file:
        exec(compile(file.read(), spec, "exec"), vars(module))
    return vars(module)


def read(path: str | int) -> str:
    with open(path, encoding="utf-8", errors="replace", newline="") as file:
        return file.read()


def write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.write(text)


def reason(hook: Callable[..., object], *texts: str) -> str | None:
    said = hook(*texts)
    if said is None or (isinstance(said, str) and said):
        return said
    raise TypeError(f"the hook must return a reason or None, not {said!r}")


def new_input(folder: str, case: str, text: str) -> None:
    if not re.fullmatch(rf"(?i)(?!{DEVICE})\w[\w.-]*", case):
        sys.exit(f"{case!r} cannot name a file; use letters, digits, '.', '_' and '-'")
    if os.path.exists(path := f"{folder}/{case}.in"):
        sys.exit(f"two inputs are named {case!r}")
    write(path, text)


def main(rules: str, spec: str, name: str, *words: str) -> int:
    hook = load(spec, rules).get(name)
    if hook is None:
        sys.exit(f"the file defines no {name}()")
    if name in ("inputs", "illegal_inputs"):
        for case, text in hook():
            new_input(words[0], case, text)
            whereabouts[:] = [f", making the input after {case}"]
    elif name == "large_inputs":
        for case, make in hook():
            if not words[1:] or case == words[1]:
                new_input(words[0], case, make() if words[1:] else "")
    elif name == "random_input":
        print(hook(import_module("random").Random(int(words[0]))), end="")
    elif name == "picture":
        write(words[1], import_module("json").dumps(hook(read(words[0])), default=list))
    elif name in ("validate", "validate_subtask"):
        write(words[1], reason(hook, read(words[0]), *words[2:]) or "")
    else:
        given, answer, output = read(words[0]), read(words[1]), read(0)
        said = reason(hook, given, answer, answer) if name == "check" else None
        if said:
            sys.exit(f"it rejects the answer file itself: {said}")
        if name == "hint" or output != answer:
            said = reason(hook, given, output, answer)
        if said:
            write(f"{words[2]}judgemessage.txt", said)
        return REJECTED if said else ACCEPTED
    return 0


def located(error: Exception, spec: str) -> str:
    """The judge quotes only the last line of a crash, so that must say where it was."""
    frames = import_module("traceback").extract_tb(error.__traceback__)
    lines = [f"line {frame.lineno} of spec.py" for frame in frames if frame.filename == spec]
    where = f" ({lines[-1]}{''.join(whereabouts)})" if lines else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except Exception as error:
        sys.exit(located(error, sys.argv[2]))
