"""Rewrite a program, whose macros are expanded already, so that it tells the recorder each step."""

import re
from itertools import count

from tree_sitter import Node

from ojsuite.trace.cpp.declarations import Names
from ojsuite.trace.cpp.expressions import Expressions
from ojsuite.trace.cpp.syntax import (
    FILLER,
    escape,
    field,
    find_signature,
    join_children,
    line_of,
    parse,
    text_of,
    words_of,
)

DONE = "ojsuite::done()"
STRUCTS = ("struct_specifier", "class_specifier")
OUTERMOST = ("translation_unit", "declaration_list")
MAY_BE_VOID = ("call_expression", "comma_expression", "conditional_expression")
MOST_QUOTED = 200


def rewrite_program(source: str, is_c: bool) -> str:
    root = parse(source)
    # A precompiled header is used only if no code comes before it.
    first = next((one for one in root.named_children if not one.type.startswith("preproc")), None)
    rewriter = Rewriter(is_c)

    def rewrite(node: Node) -> str:
        header = '\n#include "probe.h"\n' if node == first else ""
        return header + rewriter.rewrite_outer(node)

    return join_children(root, rewrite)


class Rewriter:
    def __init__(self, is_c: bool) -> None:
        self.is_c = is_c
        self.names = Names()
        self.expressions = Expressions(self.names, self._rewrite_function)
        self.result_type = ""  # It is empty if the compiler has to work it out.
        self.first_on_line: dict[int, int] = {}  # Each line's first statement starts at this byte.
        self.numbers = count()

    def rewrite_outer(self, node: Node) -> str:
        """Rewrite what stands outside the functions, or a type wherever it stands."""
        if node.type in ("function_definition", "lambda_expression"):
            return self._rewrite_function(node)
        if node.type in STRUCTS and node.child_by_field_name("body"):
            method = self.names.declare_fields(node)
            return f"{join_children(node, self.rewrite_outer).removesuffix('}')} {method} }}"
        calls = []
        if node.type == "declaration" and node.parent and node.parent.type in OUTERMOST:
            calls = self.names.declare(node, is_global=True)
        text = join_children(node, self.rewrite_outer)
        return text + "".join(f" static int ojsuite_{next(self.numbers)} = {c};" for c in calls)

    def _rewrite_function(self, function: Node) -> str:
        body, signature = function.child_by_field_name("body"), find_signature(function)
        name, line = _name_function(function, signature), line_of(signature or function)
        # When a destructor runs, the variables that the recorder knows may be gone.
        if not body or "~" in name or "constexpr" in words_of(function):
            return text_of(function)
        self.first_on_line.setdefault(line, function.start_byte)
        outer_type, self.result_type = self.result_type, _spell_result_type(function, signature)
        is_lambda = function.type == "lambda_expression"
        is_method = not is_lambda and ("::" in name or _is_in_struct(function))
        calls = [f'ojsuite::Call ojsuite_call("{name}", {line})']
        with self.names.new_scope():
            self.names.slots = 0
            if is_method:
                self.names.variables |= self.names.fields
            for parameter in field(signature, "parameters").named_children if signature else ():
                calls += self.names.declare(parameter)
            if is_method and not self.result_type:
                calls += self.names.declare_new_object(function, name)
            inside = join_children(body, self._rewrite_statement)[1:-1]
        if self.is_c and self.result_type not in ("", "void"):
            inside += "return {};"  # C lets a function end with no result, and C++ may then crash.
        self.result_type = outer_type
        head = text_of(function).removesuffix(text_of(body))
        head = re.sub(r"^void\b", "int", head) if name == "main" else head
        return f"{head}{{ {'; '.join(calls)}; {inside} }}"

    def _step(self, node: Node) -> str:
        is_first = self.first_on_line.setdefault(line_of(node), node.start_byte) == node.start_byte
        code = "" if is_first else escape(text_of(node).replace(FILLER, "")[:MOST_QUOTED])
        return f'ojsuite::step({line_of(node)}, {self.names.slots}, "{code}")'

    def _rewrite_statement(self, node: Node) -> str:
        is_block = node.type in ("compound_statement", "case_statement", "labeled_statement")
        step, rewrite = "" if is_block else self._step(node), self.expressions.rewrite
        match node.type:
            case "compound_statement":
                with self.names.new_scope():
                    return join_children(node, self._rewrite_statement)
            case "case_statement" | "labeled_statement":
                label = node.child_by_field_name("value") or node.child_by_field_name("label")
                return join_children(
                    node, lambda one: text_of(one) if one == label else self._rewrite_statement(one)
                )
            case "expression_statement" if node.named_children:
                return f"{step}; {rewrite(node)} {DONE};"
            case "declaration":
                return f"{step}; {self._rewrite_declaration(node)}"
            case "return_statement":
                return f"{step}; {self._rewrite_return(node)}"
            case "break_statement" | "continue_statement" | "goto_statement" | "throw_statement":
                return f"{step}; {rewrite(node)}"
            case "if_statement" | "while_statement" | "do_statement" | "switch_statement":
                with self.names.new_scope():
                    return self._rewrite_branching(node)
            case "for_statement":
                with self.names.new_scope():
                    return self._rewrite_for(node)
            case "for_range_loop":
                with self.names.new_scope():
                    return self._rewrite_range_for(node)
            case "try_statement" | "catch_clause":
                return join_children(node, self._rewrite_statement)
        return self.rewrite_outer(node)

    def _rewrite_body(self, node: Node) -> str:
        with self.names.new_scope():
            return f"{{ {self._rewrite_statement(node)} }}"

    def _rewrite_declaration(self, node: Node) -> str:
        is_constant = words_of(node) & {"constexpr"}

        def rewrite(child: Node) -> str:
            value = child.child_by_field_name("value") if child.type == "init_declarator" else None
            if not value or is_constant:
                return self.rewrite_outer(child)
            return text_of(child).removesuffix(text_of(value)) + self.expressions.rewrite(value)

        before = self.names.variables.copy()
        calls = self.names.declare(node)
        # The recorder hears of the new names only after the statement, so they are left alone.
        after = self.names.variables
        self.names.variables = {name: one for name, one in after.items() if before.get(name) is one}
        text = join_children(node, rewrite)
        self.names.variables = after
        return text + "".join(f" {call};" for call in [*calls, DONE])

    def _rewrite_return(self, node: Node) -> str:
        value, kind = next(iter(node.named_children), None), self.result_type
        if not value:
            return text_of(node)
        code = self.expressions.rewrite(value)
        if kind == "void" or (not kind and value.type in MAY_BE_VOID):
            return f"{{ ojsuite::DoneAtReturn ojsuite_done; return {code}; }}"
        code = code if value.type == "initializer_list" else f"({code})"
        # With its type named, the value is converted first, and is shown as the caller gets it.
        hook = f"result_as<{kind} >" if kind else "result"
        return f"return ojsuite::{hook}({code});"

    def _rewrite_test(self, test: Node) -> str:
        return f"ojsuite::done_with({self.expressions.wrap_test(test)})"

    def _rewrite_branching(self, node: Node) -> str:
        clause = field(node, "condition")
        test, start = clause.child_by_field_name("value") or clause.named_children[-1], ""
        step_node = test if node.type == "do_statement" else node
        if initializer := clause.child_by_field_name("initializer"):
            start = self._rewrite_statement(initializer.named_children[0])
        if test.type == "declaration" or "constexpr" in map(text_of, node.children):
            start, condition = f"{start} {self._step(step_node)};", text_of(test)
        elif node.type == "switch_statement":
            condition = (
                f"{self._step(step_node)}, ojsuite::done_with(({self.expressions.rewrite(test)}))"
            )
        else:
            condition = f"{self._step(step_node)}, {self._rewrite_test(test)}"

        def rewrite(child: Node) -> str:
            if child.type == "else_clause":
                return f" else {self._rewrite_body(child.named_children[-1])}"
            return f"({condition})" if child == clause else self._rewrite_body(child)

        return f"{{ {start} {join_children(node, rewrite)} }}"

    def _rewrite_for(self, node: Node) -> str:
        """Its start and its first test are one step, and so are each update and the test after."""
        first, test, update = map(node.child_by_field_name, ("initializer", "condition", "update"))
        start = f"{self._step(node)};"
        if first and first.type == "declaration":
            start += self._rewrite_declaration(first)
        elif first:
            start += f"{self.expressions.rewrite(first)}; {DONE};"
        condition = self._rewrite_test(test) if test else ""
        onward = self._step(node)
        if update:
            onward += f", (void)({self.expressions.rewrite(update)}), {DONE}"
        return (
            f"{{ {start} for (; {condition}; {onward}) {self._rewrite_body(field(node, 'body'))} }}"
        )

    def _rewrite_range_for(self, node: Node) -> str:
        items, body, step = field(node, "right"), field(node, "body"), self._step(node)
        head = text_of(node)[: items.start_byte - node.start_byte] + self.expressions.rewrite(items)
        start = "".join(f"{call}; " for call in self.names.declare(node))
        return f"{{ {step}; {head}) {{ {step}; {start}{self._rewrite_body(body)} }} }}"


def _is_in_struct(node: Node | None) -> bool:
    while node and node.type not in STRUCTS:
        node = node.parent
    return node is not None


def _name_function(function: Node, signature: Node | None) -> str:
    if function.type == "lambda_expression":
        holder = function.parent and function.parent.child_by_field_name("declarator")
        return text_of(holder) if holder and holder.type == "identifier" else "lambda"
    name = text_of(signature and signature.child_by_field_name("declarator"))
    return re.sub(r'[\s"]', "", name) or "operator"


def _spell_result_type(function: Node, signature: Node | None) -> str:
    for child in signature.named_children if signature else ():
        if child.type == "trailing_return_type":
            return text_of(child).removeprefix("->").strip()
    kind = text_of(function.child_by_field_name("type"))
    if not kind or "auto" in kind.split() or not signature:
        return ""
    declarator = field(function, "declarator")
    marks = text_of(declarator)[: signature.start_byte - declarator.start_byte]
    return f"{'const ' if 'const' in words_of(function) else ''}{kind} {marks}".strip()
