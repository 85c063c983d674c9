"""Which Python programs may be forked from a running interpreter, and still do the same."""

import ast
import sys
from pathlib import Path

from ojsuite.core.process.launch import Program


def script_of(program: Program) -> Path | None:
    is_script = len(program.command) > 1 and program.command[1].lower().endswith((".py", ".py3"))
    return Path(program.command[1]) if is_script and not program.files else None


def imports_of(program: Program) -> set[str] | None:
    """Return what a script imports, or None if it may need an interpreter of its own."""
    script = script_of(program)
    if script is None or program.command[0] != sys.executable:
        return None
    text, names = script.read_bytes(), set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            names |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add((node.module or "").partition(".")[0])
    beside = {path.stem for path in script.resolve().parent.glob("*.py")}
    is_plain = names <= sys.stdlib_module_names and beside.isdisjoint(sys.stdlib_module_names)
    return names if is_plain and b"__del__" not in text else None  # it is called as Python exits


def make_warm(program: Program) -> Program:
    return program._replace(warm=program.warm or imports_of(program) is not None)
