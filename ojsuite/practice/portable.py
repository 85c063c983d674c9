"""What would stop a file from working once it is pasted into a site."""

import ast
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from ojsuite.build.languages import PYTHON, included_files, language_of
from ojsuite.libraries import needing
from ojsuite.model import JudgeError
from ojsuite.text import short_path

# The first Python without each module. Vermin knows when things came, but not when they went.
REMOVED = {
    (3, 12): "asynchat asyncore distutils imp smtpd",
    (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib "
    "ossaudiodev pipes sndhdr spwd sunau telnetlib uu xdrlib",
}


def obstacles(file: Path, site_python: str) -> Iterator[str]:
    language = language_of(file)
    if language is None or not file.is_file():
        raise JudgeError(f"{short_path(file)} is not one source file, which is what a site takes")
    for header in included_files(language, [file]) or []:
        yield f"it includes {short_path(header)}, which the site does not have"
    if language != PYTHON:
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError) as error:
        yield f"the judge's own Python cannot read it, so it cannot be checked: {error}"
        return
    version = tuple(map(int, site_python.split(".")[:2])) if site_python else ()
    gone = {name for since in REMOVED if version >= since for name in REMOVED[since].split()}
    imports = list(_imports(tree))
    for line, name in imports:
        if name not in sys.stdlib_module_names or (file.parent / f"{name}.py").exists():
            yield f"line {line}: {name} is not from the standard library"
        elif name in gone:
            yield f"line {line}: {name} is no longer in Python {site_python}"
    if version:
        yield from _too_new(file, tree, version, site_python)


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, "." * node.level + (node.module or "").partition(".")[0]


def _too_new(file: Path, tree: ast.Module, version: tuple[int, ...], site: str) -> Iterator[str]:
    with needing("vermin"):
        import vermin
    config = vermin.Config()
    config.set_verbose(3)
    config.set_format(vermin.ParsableFormat())
    config.set_parse_comments(False)
    deferred = any(
        isinstance(node, ast.ImportFrom)
        and node.module == "__future__"
        and any(alias.name == "annotations" for alias in node.names)
        for node in tree.body
    )
    config.set_eval_annotations(not deferred)
    with warnings.catch_warnings(action="ignore"):
        visitor = vermin.visit(file.read_bytes(), config, path="source")
    try:
        visitor.minimum_versions()
    except vermin.InvalidVersionException:
        yield "it mixes things that no one version of Python has"
    for record in dict.fromkeys(visitor.output_text().splitlines()):
        _, line, _, _, needed, feature = record.split(":", 5)
        where = f"line {line}: " if line else ""
        if needed == "!3":
            yield f"{where}{feature} is not in Python 3"
        elif needed[:1].isdigit() and tuple(map(int, needed.split("."))) > version:
            yield f"{where}{feature} needs Python {needed}, and the site has {site}"
