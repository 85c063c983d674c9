"""Lints for the boundaries that import-linter cannot see.

Only locate/ and importers/ spell the names that say what a folder is. A sentence may mention one,
and other code may import one from importers/layout.py. The names of tests and of their folders are
not meant: those belong to the core, which stands alone.

Only problem/making.py makes a Problem, and only its own methods derive one from another. And no
test file imports another.
"""

import ast
import re
import sys
from pathlib import Path

FILES = (
    r"problem\.(toml(\.txt)?|yaml|xml)|domjudge-problem\.ini|config\.ya?ml|ojsuite\.toml"
    r"|pyvenv\.cfg|node_modules|solution\.(\w+|\*)"
)
# These are ordinary words too, so they count only as part of a path.
FOLDERS = r"problems|testdata|solutions?|submissions|samples?|tests?"
ALLOWED = {
    "locate/": r".*",
    "importers/": r".*",
    "runtime/places.py": r"problems",  # That is where our own problems are; it marks nothing.
    "runtime/programs/repository.py": r"ojsuite\.toml",  # A build takes its flags from that file.
}


def find_markers(nodes):
    """Yield each marker's name that the source spells, with its line."""
    joined = {n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Div)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            is_path = node in joined or "/" in node.value
            for name in node.value.split("/"):
                if re.fullmatch(FILES, name) or (is_path and re.fullmatch(FOLDERS, name)):
                    yield name, node.lineno


def check_source(place, nodes):
    allowed = [names for start, names in ALLOWED.items() if place.startswith(start)]
    for name, line in find_markers(nodes):
        if not any(re.fullmatch(names, name) for names in allowed):
            yield line, f"only locate/ and importers/ may spell '{name}'"
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        called = ast.unparse(call.func)
        if called == "Problem" and place != "problem/making.py":
            yield call.lineno, "only make_problem may make a Problem"
        if called.endswith("problem._replace"):
            yield call.lineno, "only its own methods may change a Problem"


def check_test(place, nodes):
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom) and re.search(
            r"\btest_", ast.unparse(node)
        ):
            yield node.lineno, "what several test files use belongs in tests/fixtures/"


def main(root):
    faults = []
    for folder, check in ((root / "ojsuite", check_source), (root / "tests", check_test)):
        for file in sorted(folder.rglob("*.py")):
            nodes = list(ast.walk(ast.parse(file.read_bytes())))
            for line, fault in check(file.relative_to(folder).as_posix(), nodes):
                faults.append(f"{file}:{line}: {fault}")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main(Path()))
