"""Rewrite an expression so that it tells the recorder each place that it uses."""

import re
from collections.abc import Callable
from itertools import count

from tree_sitter import Node

from ojsuite.trace.cpp.declarations import Names, Variable
from ojsuite.trace.cpp.syntax import escape, field, join_children, text_of

READ, WRITE, UPDATE, ADDRESS, INPUT = 1, 2, 3, 4, 8  # These are as in probe.h.
UNEVALUATED = (
    "sizeof_expression", "alignof_expression", "decltype", "template_argument_list",
    "type_descriptor", "qualified_identifier", "template_function", "lambda_capture_specifier",
    "gnu_asm_expression",
)  # fmt: skip
ONLY_LOOK = ("size", "length", "empty")
INDEX = r"\001"  # The recorder puts the value of an index in the place of this.


class Expressions:
    def __init__(self, names: Names, rewrite_lambda: Callable[[Node], str]) -> None:
        self.names, self.rewrite_lambda = names, rewrite_lambda
        self.places = count()

    def rewrite(self, node: Node, use: int = READ) -> str:
        if self._find_root(node):
            return self._wrap_place(node, use)
        operator = text_of(node.child_by_field_name("operator"))
        match node.type:
            case kind if kind in UNEVALUATED:
                return text_of(node)
            case "lambda_expression":
                return self.rewrite_lambda(node)
            case "parenthesized_expression":
                return join_children(node, lambda inner: self.rewrite(inner, use))
            case "assignment_expression":
                return self._with_use(node, "left", WRITE if operator == "=" else UPDATE)
            case "update_expression":
                return self._with_use(node, "argument", UPDATE)
            case "pointer_expression" if operator == "&":
                return self._with_use(node, "argument", use if use & INPUT else ADDRESS)
            case "binary_expression" if operator == ">>" and self._is_stream(field(node, "left")):
                return self._with_use(node, "right", WRITE | INPUT)
            case "conditional_expression":
                test = field(node, "condition")
                return join_children(
                    node, lambda one: self.wrap_test(one) if one == test else self.rewrite(one)
                )
            case "call_expression":
                return self._rewrite_call(node)
        return join_children(node, self.rewrite)

    def wrap_test(self, node: Node) -> str:
        return f" ojsuite::test(({self.rewrite(node)}) ? true : false)"

    def _with_use(self, node: Node, name: str, use: int) -> str:
        target = field(node, name)
        return join_children(node, lambda one: self.rewrite(one, use if one == target else READ))

    def _is_stream(self, node: Node) -> bool:
        while node.type == "binary_expression":
            node = field(node, "left")
        name = text_of(node).removeprefix("std::")
        return (
            self.names.variables[name].is_stream if name in self.names.variables else name == "cin"
        )

    def _rewrite_call(self, call: Node) -> str:
        function, arguments = field(call, "function"), field(call, "arguments")
        name = text_of(function.child_by_field_name("field") or function).removeprefix("std::")
        # With %s, scanf goes on writing past the address that it is given.
        is_scan = name.endswith("scanf") and not re.search(r"%\d*[s\[]", text_of(arguments))

        def rewrite_argument(node: Node) -> str:
            is_address = is_scan and text_of(node).startswith("&")
            is_line = name == "getline" and arguments.named_children[1:2] == [node]
            return self.rewrite(node, WRITE | INPUT if is_address or is_line else READ)

        if function.type in ("identifier", "qualified_identifier"):
            callee = text_of(function)
        elif function.type != "field_expression":
            callee = self.rewrite(function)
        elif name in ONLY_LOOK and self._find_root(field(function, "argument")):
            return self._wrap_answer(call)
        else:
            callee = join_children(function, self.rewrite)
        return callee + join_children(arguments, rewrite_argument)

    def _wrap_answer(self, call: Node) -> str:
        """`v.size()` is shown as a value of its own, and `v` need not be watched."""
        function, place = field(call, "function"), next(self.places)
        code, name, _ = self._follow(field(function, "argument"), place)
        rest = text_of(function.children[-2]) + text_of(function.children[-1])
        rest_of_call = rest + join_children(field(call, "arguments"), self.rewrite)
        return f' ojsuite::use("{name}{rest}()", {place}, {READ}, {code}{rest_of_call})'

    def _find_root(self, node: Node) -> Variable | None:
        """If the node is a place, such as `p[i].x` or `*q`, return the variable it starts from."""
        is_star = node.type == "pointer_expression" and text_of(node).startswith("*")
        if node.type in ("subscript_expression", "field_expression") or is_star:
            return self._find_root(field(node, "argument")) or self._start_anywhere(node)
        if node.type == "qualified_identifier" and not text_of(node).startswith("std::"):
            found = self.names.variables.get(text_of(node).rpartition(":")[2].strip())
            return Variable() if found and found.is_followed else None
        found = self.names.variables.get(text_of(node)) if node.type == "identifier" else None
        return found if found and found.is_followed else None

    def _start_anywhere(self, node: Node) -> Variable | None:
        """A place may start from a value, as `*(p + 1)`, `q.front().x` and `this->x` do."""
        start = field(node, "argument").type
        is_value = start in ("this", "parenthesized_expression", "update_expression")
        return Variable() if is_value or start == "call_expression" else None

    def _wrap_place(self, node: Node, use: int) -> str:
        place = next(self.places)
        code, name, depth = self._follow(node, place)
        root = self._find_root(node)
        if root and depth < root.ranks:
            # No template can take an array of variable size, so all of it is named by its address.
            whole = re.split(r"\W", text_of(node))[0]
            array = f"ojsuite::Object{{(const void*)&{whole}, sizeof {whole}, 0, {{}}}}"
            return f'(ojsuite::note_use("{whole}", {place}, {READ}, {array}), {code})'
        return f' ojsuite::use("{name}", {place}, {use}, {code})'

    def _follow(self, node: Node, place: int) -> tuple[str, str, int]:
        """Return the code of a place, its name, and how many indexes and stars it has."""
        if node.type not in ("subscript_expression", "field_expression", "pointer_expression"):
            is_plain = node.type in ("identifier", "qualified_identifier", "this")
            return text_of(node) if is_plain else self.rewrite(node), escape(text_of(node)), 0
        if not self._find_root(node):
            return self.rewrite(node), escape(text_of(node)), 0
        inner = field(node, "argument")
        code, name, depth = self._follow(inner, place)
        if node.type == "pointer_expression":
            return f"*{code}", f"*{name}", depth + 1
        if node.type == "field_expression":
            rest = text_of(node.children[-2]) + text_of(node.children[-1])
            return code + rest, name + rest, depth + rest.startswith("->")
        indices = field(node, "indices")
        index, position = indices.named_children[0], name.count(INDEX)
        root = self._find_root(inner)
        if root and depth < root.ranks:
            row = re.split(r"\W", text_of(node))[0] + "[0]" * depth
            length = f"ojsuite::note_length({place}, {position}, sizeof {row} / sizeof {row}[0]), "
        else:
            code, length = f" ojsuite::base({place}, {position}, {code})", ""
        if index.type == "initializer_list" or indices.named_child_count > 1:
            key = join_children(indices, self.rewrite)
        else:
            key = f"[({length}ojsuite::key({place}, {position}, ({self.rewrite(index)})))]"
        return code + key, f"{name}[{INDEX}]", depth + 1
