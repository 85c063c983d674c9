"""Rewrite a program so that it tells the recorder each step, and each place that it uses.

A place is a name with any indexes and attributes after it. The hooks are those of `recorder.py`.
"""

from __future__ import annotations

import ast
from itertools import count
from typing import Any, NamedTuple

RECORDER = "_ojsuite"  # The program finds the recorder under this name, among the built-ins.
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SILENT = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


class Place(NamedTuple):
    name: str
    keys: tuple[int | str, ...]  # An index is the number that it is noted under; a text is a field.
    is_whole: bool = False  # More follows, such as a slice, so any of its parts may change.


class Rewriter(ast.NodeTransformer):
    def __init__(self, lines: list[bytes]) -> None:
        self.lines = lines  # They are in UTF-8, in which Python counts its columns.
        self.places: list[Place] = []
        self.written: list[int] = []  # The current statement writes these places.
        self.numbers = count()

    def rewrite_block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in block for new in self._rewrite_statement(statement)]

    def _rewrite_statement(self, node: ast.stmt) -> list[ast.stmt]:
        is_comment = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_comment or isinstance(node, SILENT):
            return [node]
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            return [self._rewrite_definition(node)]
        line = self.lines[node.lineno - 1]
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        code = line[node.col_offset : end].decode() if line[: node.col_offset].strip() else ""
        step, self.written = _hook("step", node.lineno, code), []
        if isinstance(node, (ast.If, ast.While)):
            test = _hook("test", self.visit(node.test))
            node.test = ast.BoolOp(ast.Or(), [step, _hook("done", self._take_written(), test)])
            return [self._rewrite_blocks(node)]
        if isinstance(node, ast.Return):
            node.value = node.value and _hook("result", self.visit(node.value))
            return [ast.Expr(step), node]
        if isinstance(node, ast.AugAssign):
            target = self._wrap_place(node.target, "update")
            node.target, node.value = target, self.visit(node.value)
            before = [ast.Expr(self._read_name(target))] if _has_no_index(target) else []
            return [ast.Expr(step), *before, node, ast.Expr(_hook("done", self._take_written()))]
        for name in ("iter", "value", "target", "targets", "items", "test", "exc", "subject"):
            if part := getattr(node, name, None):
                new = list(map(self.visit, part)) if isinstance(part, list) else self.visit(part)
                setattr(node, name, new)
        done = ast.Expr(_hook("done", self._take_written()))
        self._rewrite_blocks(node)
        if isinstance(node, ast.For):
            # The loop's line comes again before each round, and once more at its end.
            node.body.insert(0, done)
            node.iter = _hook("rounds", node.lineno, node.iter)
        elif isinstance(node, ast.With):
            node.body.insert(0, done)
        elif not hasattr(node, "body") and not hasattr(node, "cases"):
            return [ast.Expr(step), node, done]
        return [node] if isinstance(node, ast.Try) else [ast.Expr(step), node]

    def _rewrite_blocks(self, node: Any) -> Any:
        for owner in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for name in ("body", "orelse", "finalbody"):
                if hasattr(owner, name):
                    setattr(owner, name, self.rewrite_block(getattr(owner, name)))
            if isinstance(owner, ast.ExceptHandler):
                owner.body.insert(0, ast.Expr(_hook("catch", owner.lineno)))
        return node

    def _rewrite_definition(self, node: ast.stmt) -> ast.stmt:
        if isinstance(node, ast.ClassDef):
            node.body = list(map(self._rewrite_definition, node.body))
        elif isinstance(node, ast.FunctionDef):
            node.body = [ast.Expr(_hook("enter", node.lineno)), *self.rewrite_block(node.body)]
        return node

    def _take_written(self) -> tuple[int, ...]:
        written, self.written = tuple(self.written), []
        return written

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
            return self._wrap_own_scope(node)
        if isinstance(node, (ast.Name, ast.Subscript, ast.Attribute)):
            return self._wrap_place(node, "read" if isinstance(node.ctx, ast.Load) else "write")
        if isinstance(node, ast.Call) and _is_length(node):
            return _hook("length", node.args[0].id, node)  # type: ignore[attr-defined]
        self.generic_visit(node)
        if isinstance(node, ast.IfExp):
            node.test = _hook("test", node.test)
        if isinstance(node, ast.Yield) and node.value:
            node.value = _hook("result", node.value)
        return node

    def _wrap_own_scope(self, node: ast.expr) -> ast.expr:
        """Its insides are one step, in which it may change any container that it names."""
        names = [one for one in ast.walk(node) if isinstance(one, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        own |= {one.arg for one in ast.walk(node) if isinstance(one, ast.arg)}
        outer = dict.fromkeys(name.id for name in names if name.id not in own)
        reads = [_hook("read", self._add(Place(name, ()))) for name in outer]
        if isinstance(node, COMPREHENSIONS):
            loop = node.generators[0]
            targets = [one.id for one in ast.walk(loop.target) if isinstance(one, ast.Name)]
            loop.iter = _hook("items", ", ".join(targets), loop.iter)
        return ast.BoolOp(ast.Or(), [*reads, node]) if reads else node

    def _read_name(self, node: ast.expr) -> ast.expr:
        chain = _list_chain(node)
        if not isinstance(chain[0], ast.Name):
            return ast.Constant(None)
        fields = tuple(link.attr for link in chain[1:] if isinstance(link, ast.Attribute))
        return _hook("read", self._add(Place(chain[0].id, fields)))

    def _wrap_place(self, node: Any, use: str) -> Any:
        root, *links = _list_chain(node)
        if not isinstance(root, ast.Name):
            return self.generic_visit(node)
        keys: list[int | str] = []
        hooks: list[ast.Call] = []
        is_whole = isinstance(node.ctx, ast.Del)
        for link in links:
            if isinstance(link, ast.Attribute):
                keys.append(link.attr)
                continue
            # Python 3.8 wraps an index in a node of its own.
            holder, name = (link.slice, "value") if _is_wrapped(link.slice) else (link, "slice")
            index = getattr(holder, name)
            if any(isinstance(one, ast.Slice) for one in [index, *getattr(index, "elts", ())]):
                for later in links[links.index(link) :]:
                    if isinstance(later, ast.Subscript):
                        later.slice = self.visit(later.slice)
                is_whole = True
                break
            keys.append(next(self.numbers))
            hooks.append(_hook("key", keys[-1], self.visit(index)))
            setattr(holder, name, hooks[-1])
        if isinstance(node.ctx, ast.Del) and len(keys) == len(links):
            keys = keys[:-1]
        number = self._add(Place(root.id, tuple(keys), is_whole))
        if use != "read":
            self.written.append(number)
        if hooks:  # Only at its last index is all of the place known.
            hooks[-1].args += [ast.Constant(number), ast.Constant(use != "write")]
        elif use == "read":
            return ast.BoolOp(ast.Or(), [_hook("read", number), node])
        return node

    def _add(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1


def _hook(name: str, *arguments: Any) -> ast.Call:
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), name, ast.Load())
    values = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    return ast.Call(function, values, [])


def _list_chain(node: ast.expr) -> list[Any]:
    """Return `a`, `a[i]` and `a[i].x` for the last of them."""
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        return [*_list_chain(node.value), node]
    return [node]


def _has_no_index(node: ast.expr) -> bool:
    return not any(isinstance(link, ast.Subscript) for link in _list_chain(node))


def _is_wrapped(index: ast.AST) -> bool:
    return type(index).__name__ == "Index"


def _is_length(call: ast.Call) -> bool:
    is_len = isinstance(call.func, ast.Name) and call.func.id == "len"
    return is_len and len(call.args) == 1 and isinstance(call.args[0], ast.Name)
