"""Rewrite a program, whose macros are expanded already, so that it tells the recorder each step."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from tree_sitter import Node

from ojsuite.trace.cpp.expressions import Expressions, Variable
from ojsuite.trace.cpp.syntax import (
    FILLER,
    Declared,
    escape,
    field,
    find_signature,
    go_inwards,
    join_children,
    line_of,
    list_declared,
    parse,
    text_of,
    words_of,
)

DONE = "ojsuite::done()"
STRUCTS = ("struct_specifier", "class_specifier")
MOST_RANKS, MOST_QUOTED = 4, 200
NOT_DEFINED_HERE = {"extern", "typedef"}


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
        self.expressions = Expressions(self._rewrite_function)
        self.slots = 0  # So many of the current function's variables are in scope.
        self.result_type = ""  # It is empty if the compiler has to work it out.
        self.fields: dict[str, Variable] = {}  # They are those of all structs so far.
        self.bare_fields: dict[str, list[str]] = {}  # In each struct, these have no first value.
        self.first_on_line: dict[int, int] = {}  # Each line's first statement starts at this byte.
        self.numbers = count()

    @contextmanager
    def _new_scope(self) -> Iterator[None]:
        before = self.expressions.scope, self.slots, self.result_type
        self.expressions.scope = dict(self.expressions.scope)
        yield
        self.expressions.scope, self.slots, self.result_type = before

    def rewrite_outer(self, node: Node) -> str:
        """Rewrite what stands outside the functions, or a type wherever it stands."""
        if node.type == "function_definition":
            return self._rewrite_function(node)
        if node.type == "lambda_expression":
            return self._rewrite_function(node)
        if node.type in STRUCTS and node.child_by_field_name("body"):
            return self._rewrite_struct(node)
        is_global = node.parent and node.parent.type in ("translation_unit", "declaration_list")
        calls = (
            self._declare(node, is_global=True) if is_global and node.type == "declaration" else []
        )
        text = join_children(node, self.rewrite_outer)
        return text + "".join(f" static int ojsuite_{next(self.numbers)} = {c};" for c in calls)

    def _rewrite_struct(self, struct: Node) -> str:
        """Give it a method that lists its fields."""
        body, parts = field(struct, "body"), ""
        bare = self.bare_fields[text_of(struct.child_by_field_name("name"))] = []
        has_constructor = any(
            one.type in ("function_definition", "declaration")
            and not one.child_by_field_name("type")
            for one in body.named_children
        )
        for member in body.named_children:
            if member.type != "field_declaration":
                continue
            for declarator in member.children_by_field_name("declarator"):
                is_bare = text_of(declarator.next_sibling) in (",", ";")
                for one in list_declared(declarator, lambda name: False):
                    if "static" in words_of(member):
                        self.expressions.scope[one.name] = Variable(words_of(member) == {"static"})
                        continue
                    self.fields[one.name] = Variable()
                    bare += [one.name] if is_bare and not one.is_reference else []
                    is_unset = int(is_bare and not has_constructor)
                    part = f'ojsuite::object(this->{one.name}), ".{one.name}", {is_unset}'
                    parts += f"ojsuite::add_part(ojsuite_view, {part}); "
        text = join_children(struct, self.rewrite_outer).removesuffix("}")
        return (
            f"{text} public: void ojsuite_fields(ojsuite::View& ojsuite_view) const {{ {parts}}} }}"
        )

    def _rewrite_function(self, function: Node) -> str:
        body, signature = function.child_by_field_name("body"), find_signature(function)
        name = _name_function(function, signature)
        # When a destructor runs, the variables that the recorder knows may be gone.
        if not body or "~" in name or "constexpr" in words_of(function):
            return text_of(function)
        with self._new_scope():
            is_method = "::" in name or _is_in_struct(function)
            if is_method and function.type != "lambda_expression":
                self.expressions.scope |= self.fields
            self.slots, self.result_type = 0, _spell_result_type(function, signature)
            line = line_of(signature or function)
            self.first_on_line.setdefault(line, function.start_byte)
            start = f'ojsuite::Call ojsuite_call("{name}", {line}); '
            for parameter in field(signature, "parameters").named_children if signature else ():
                start += "".join(f"{call}; " for call in self._declare(parameter))
            if is_method and not self.result_type and function.type != "lambda_expression":
                start += self._declare_new_object(function, name)
            inside = (
                join_children(body, self._rewrite_statement).removeprefix("{").removesuffix("}")
            )
            # C lets a function end with no result, and C++ may then crash.
            end = "return {};" if self.is_c and self.result_type not in ("", "void") else ""
        head = text_of(function).removesuffix(text_of(body))
        head = re.sub(r"^void\b", "int", head) if name == "main" else head
        return f"{head}{{ {start}{inside}{end} }}"

    def _declare_new_object(self, function: Node, name: str) -> str:
        """A constructor's object is no variable yet. What nothing has set so far is marked."""
        struct, lists = (
            name.rpartition("::")[2],
            [one for one in function.children if one.type == "field_initializer_list"],
        )
        given = {text_of(one.children[0]) for found in lists for one in found.named_children}
        if struct not in self.bare_fields or struct in given:
            return ""
        unset = (field for field in self.bare_fields[struct] if field not in given)
        marks = "".join(f"ojsuite::unset_field(ojsuite::object(this->{one})); " for one in unset)
        self.slots += 1
        this = "ojsuite::object(*this)"
        return f'{marks}ojsuite::declare({self.slots - 1}, "*this", {this}, ojsuite::NEW); '

    def _declare(self, declaration: Node, is_global: bool = False) -> list[str]:
        """Put its names in scope, and return the calls that tell the recorder of them."""
        words, scope, calls = words_of(declaration), self.expressions.scope, []
        is_statement = declaration.type == "declaration"
        is_stream = "stream" in text_of(declaration.child_by_field_name("type"))
        for declarator in declaration.children_by_field_name("declarator"):
            has_value = is_global or "static" in words or declarator.type == "init_declarator"
            is_unset = is_statement and not has_value and not find_signature(declarator)
            is_unset = is_unset and declarator.type != "function_declarator"
            for one in list_declared(declarator, lambda name: name in scope):
                is_local_array = is_statement and not is_global and one.ranks <= MOST_RANKS
                one = one if is_local_array else one._replace(ranks=0)
                is_constant = (
                    is_statement and words & {"const", "constexpr"} and _is_scalar(declarator, one)
                )
                scope[one.name] = Variable(not is_constant and not is_stream, one.ranks, is_stream)
                value = declarator.child_by_field_name("value")
                is_function = value and value.type == "lambda_expression"
                if not is_stream and not is_function and not words & NOT_DEFINED_HERE:
                    calls.append(self._spell_declaration(one, is_global, is_unset))
        return calls

    def _spell_declaration(self, declared: Declared, is_global: bool, is_unset: bool) -> str:
        name, slot = declared.name, -1 if is_global else self.slots
        self.slots += not is_global
        rows = [name + "[0]" * rank for rank in range(declared.ranks + 1)]
        sizes = ", ".join(f"sizeof {row}" for row in rows)
        thing = f"local_array(&{rows[-1]}, {sizes})" if declared.ranks else f"object({name})"
        start = "REFERENCE" if declared.is_reference else "UNSET" if is_unset else "SET"
        return f'ojsuite::declare({slot}, "{name}", ojsuite::{thing}, ojsuite::{start})'

    def _step(self, node: Node) -> str:
        is_first = self.first_on_line.setdefault(line_of(node), node.start_byte) == node.start_byte
        code = "" if is_first else escape(text_of(node).replace(FILLER, "")[:MOST_QUOTED])
        return f'ojsuite::step({line_of(node)}, {self.slots}, "{code}")'

    def _rewrite_statement(self, node: Node) -> str:
        is_block = node.type in ("compound_statement", "case_statement", "labeled_statement")
        step, rewrite = "" if is_block else self._step(node), self.expressions.rewrite
        match node.type:
            case "compound_statement":
                with self._new_scope():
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
                with self._new_scope():
                    return self._rewrite_branching(node)
            case "for_statement":
                with self._new_scope():
                    return self._rewrite_for(node)
            case "for_range_loop":
                with self._new_scope():
                    return self._rewrite_range_for(node)
            case "try_statement" | "catch_clause":
                return join_children(node, self._rewrite_statement)
        return self.rewrite_outer(node)

    def _rewrite_body(self, node: Node) -> str:
        with self._new_scope():
            return f"{{ {self._rewrite_statement(node)} }}"

    def _rewrite_declaration(self, node: Node) -> str:
        is_constant = words_of(node) & {"constexpr"}
        calls = []

        def rewrite(child: Node) -> str:
            value = child.child_by_field_name("value") if child.type == "init_declarator" else None
            if not value or is_constant:
                return self.rewrite_outer(child)
            return text_of(child).removesuffix(text_of(value)) + self.expressions.rewrite(value)

        before = self.expressions.scope.copy()
        calls = self._declare(node)
        # The recorder hears of the new names only after the statement, so they are left alone.
        after = self.expressions.scope
        self.expressions.scope = {
            name: one for name, one in after.items() if before.get(name) is one
        }
        text = join_children(node, rewrite)
        self.expressions.scope = after
        return text + "".join(f" {call};" for call in [*calls, DONE])

    def _rewrite_return(self, node: Node) -> str:
        value, kind = next(iter(node.named_children), None), self.result_type
        if not value:
            return text_of(node)
        code = self.expressions.rewrite(value)
        may_be_void = value.type in (
            "call_expression",
            "comma_expression",
            "conditional_expression",
        )
        if kind == "void" or (not kind and may_be_void):
            return f"{{ ojsuite::DoneAtReturn ojsuite_done; return {code}; }}"
        code = code if value.type == "initializer_list" else f"({code})"
        return f"return ojsuite::{f'result_as<{kind} >' if kind else 'result'}({code});"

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
            condition = f"{self._step(step_node)}, {self.expressions.rewrite(test)}"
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
        start = "".join(f"{call}; " for call in self._declare(node))
        return f"{{ {step}; {head}) {{ {step}; {start}{self._rewrite_body(body)} }} }}"


def _is_scalar(declarator: Node, declared: Declared) -> bool:
    is_array = any(layer.type == "array_declarator" for layer in go_inwards(declarator))
    return not (is_array or declared.is_pointer or declared.is_reference)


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
