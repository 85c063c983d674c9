"""A lint: only locate/ and importers/ spell the names that say what a folder is.

A sentence may mention one, and other code may import one from importers/layout.py. The names of
tests and of their folders are not meant: those belong to the core, which stands alone.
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


def markers_in(source):
    """Each marker's name that the source spells, with its line."""
    nodes = list(ast.walk(ast.parse(source)))
    joined = {n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Div)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            is_path = node in joined or "/" in node.value
            for name in node.value.split("/"):
                if re.fullmatch(FILES, name) or (is_path and re.fullmatch(FOLDERS, name)):
                    yield name, node.lineno


def main(package):
    faults = []
    for file in sorted(package.rglob("*.py")):
        place = file.relative_to(package).as_posix()
        allowed = [names for start, names in ALLOWED.items() if place.startswith(start)]
        for name, line in markers_in(file.read_bytes()):
            if not any(re.fullmatch(names, name) for names in allowed):
                faults.append(f"{file}:{line}: only locate/ and importers/ may spell '{name}'")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
