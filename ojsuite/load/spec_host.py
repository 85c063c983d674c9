"""A script that calls one hook of a spec.py: spec_host.py RULES SPEC HOOK ARGUMENTS...

check, hint   INPUT ANSWER FEEDBACK/ < OUTPUT, as a Kattis validator
inputs        FOLDER, to write NAME.in into
validate      FOLDER of inputs; the reason for refusing NAME is written to NAME.reason
"""

import os
import re
import sys
from collections.abc import Callable
from typing import Any

ACCEPTED, REJECTED = 42, 43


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


def main(rules: str, spec: str, name: str, *paths: str) -> int:
    hook = load(spec, rules).get(name)
    if hook is None:
        sys.exit(f"the file defines no {name}()")
    if name == "inputs":
        for case, text in hook():
            if not re.fullmatch(r"\w[\w.-]*", case):
                sys.exit(f"{case!r} cannot name a file; use letters, digits, '.', '_' and '-'")
            if os.path.exists(path := f"{paths[0]}/{case}.in"):
                sys.exit(f"two inputs are named {case!r}")
            write(path, text)
        return 0
    if name == "validate":
        for path in [f"{paths[0]}/{file}" for file in os.listdir(paths[0])]:
            if said := reason(hook, read(path)):
                write(f"{path}.reason", said)
        return 0
    given, answer, output = read(paths[0]), read(paths[1]), read(0)
    if name == "check" and (said := reason(hook, given, answer, answer)):
        sys.exit(f"it rejects the answer file itself: {said}")
    if said := reason(hook, given, output, answer):
        write(f"{paths[2]}judgemessage.txt", said)
    return REJECTED if said else ACCEPTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
