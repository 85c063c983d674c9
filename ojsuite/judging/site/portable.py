"""What would stop a Python file from working once it is pasted into a site."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.messages import tr
from ojsuite.problem.sites import Site

# The first Python without each module. Vermin knows when things came, but not when they went.
REMOVED = {
    (3, 12): "asynchat asyncore distutils imp smtpd",
    (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib "
    "ossaudiodev pipes sndhdr spwd sunau telnetlib uu xdrlib",
}


def find_obstacles(file: Path, site: Site) -> Iterator[str]:
    site_python = site.python
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError) as error:
        yield tr(
            "the judge's own Python cannot read it, so it cannot be checked: {error}", error=error
        )
        return
    version = tuple(map(int, site_python.split(".")[:2])) if site_python else ()
    gone = {name for since in REMOVED if version >= since for name in REMOVED[since].split()}
    standard = sys.stdlib_module_names.union(*map(str.split, REMOVED.values()))
    _drop_guarded_imports(tree)
    for line, name in _imports(tree):
        if (
            name not in standard.union(site.libraries or ())
            or (file.parent / f"{name}.py").exists()
        ):
            yield tr(
                "line {line}: {name} is not from the standard library; "
                "if the site has it, add it to `libraries` under [site] in problem.toml",
                line=line,
                name=name,
            )
        elif name in gone:
            yield tr(
                "line {line}: {name} is no longer in Python {site_python}",
                line=line,
                name=name,
                site_python=site_python,
            )
    if version:
        for number, feature, needed in _list_requirements(tree):
            if tuple(map(int, needed.split("."))) > version:
                where = tr("line {number}: ", number=number) if number else ""
                yield where + tr(
                    "{feature} needs Python {needed}, and the site has {site_python}",
                    feature=feature,
                    needed=needed,
                    site_python=site_python,
                )


def _drop_guarded_imports(tree: ast.AST) -> None:
    """Under `except ImportError`, the program has its own answer to a missing module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(map(_catches_import_error, node.handlers)):
            kept = [step for step in node.body if not isinstance(step, ast.Import | ast.ImportFrom)]
            node.body = kept or [ast.copy_location(ast.Pass(), node)]


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else "Exception"
    return bool(re.search(r"\b(ImportError|ModuleNotFoundError|(Base)?Exception)\b", caught))


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, "." * node.level + (node.module or "").partition(".")[0]


def _list_requirements(tree: ast.Module) -> Iterator[tuple[str, str, str]]:
    """Yield each feature that is used: its line, its name, and the first Python that has it."""
    import vermin

    _drop_unevaluated_annotations(tree)
    config = vermin.Config()
    config.set_format(vermin.formats.ParsableFormat())
    config.set_eval_annotations(True)
    visitor = vermin.SourceVisitor(config=config, path="source")
    visitor.set_no_lines(set())
    visitor.tour(tree)
    visitor.minimum_versions()
    for record in dict.fromkeys(visitor.output_text().splitlines()):
        _, line, _, _, needed, feature = record.split(":", 5)
        if needed[:1].isdigit():
            yield line, feature, needed
    # Vermin cannot tell this | from that of two integers, but in an annotation there is no doubt.
    for holder, field in _annotations(tree):
        for node in ast.walk(getattr(holder, field)):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
                yield str(node.lineno), tr("a type written with |"), "3.10"


def _annotations(tree: ast.AST) -> list[tuple[ast.AST, str]]:
    fields = ("annotation", "returns")
    return [(node, f) for node in ast.walk(tree) for f in fields if getattr(node, f, None)]


def _drop_unevaluated_annotations(tree: ast.Module) -> None:
    """Python never looks at those of local variables, or at any after the __future__ import."""
    unevaluated: list[tuple[ast.AST, str]] = [
        (node, field)
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node, field in _annotations(function)
        if isinstance(node, ast.AnnAssign)
    ]
    for node in tree.body:
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_future and "annotations" in ast.unparse(node):
            unevaluated = _annotations(tree)
    for holder, field in unevaluated:
        setattr(holder, field, ast.copy_location(ast.Constant("unevaluated"), holder))
