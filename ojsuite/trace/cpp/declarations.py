"""Keep track of the names in scope, and write the calls that tell the recorder of each variable."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tree_sitter import Node

from ojsuite.trace.cpp.syntax import Declared, field, list_declared, text_of, words_of

MOST_RANKS = 4  # An Object of probe.h has room for so many.


class Variable(NamedTuple):
    is_followed: bool = True  # A constant is not, as it must stay fit for the size of an array.
    ranks: int = 0  # It is given only for a local array, whose size may be unknown to its type.
    is_stream: bool = False


class Names:
    def __init__(self) -> None:
        self.variables: dict[str, Variable] = {}
        self.slots = 0  # So many of the current function's variables are in scope.
        self.fields: dict[str, Variable] = {}  # They are those of all structs so far.
        self.bare_fields: dict[str, list[str]] = {}  # In each struct, these have no first value.

    @contextmanager
    def new_scope(self) -> Iterator[None]:
        before = self.variables, self.slots
        self.variables = dict(self.variables)
        yield
        self.variables, self.slots = before

    def declare(self, declaration: Node, is_global: bool = False) -> list[str]:
        """Put its names in scope, and return the calls that tell the recorder of them.

        It may also be a parameter, or the head of a loop over a range.
        """
        words, calls = words_of(declaration), []
        is_statement = declaration.type == "declaration"
        is_local = is_statement and not is_global
        is_stream = "stream" in text_of(declaration.child_by_field_name("type"))
        for declarator in declaration.children_by_field_name("declarator"):
            value = declarator.child_by_field_name("value")
            is_lambda = value and value.type == "lambda_expression"
            has_value = value or "static" in words or declarator.type == "function_declarator"
            for one in list_declared(declarator, self.variables.__contains__):
                is_plain = not (one.ranks or one.is_pointer or one.is_reference)
                is_constant = is_statement and is_plain and words & {"const", "constexpr"}
                if not is_local or one.ranks > MOST_RANKS:
                    one = one._replace(ranks=0)
                is_followed = not is_constant and not is_stream
                self.variables[one.name] = Variable(is_followed, one.ranks, is_stream)
                if not (is_stream or is_lambda or "extern" in words):
                    start = "UNSET" if is_local and not has_value else "SET"
                    calls.append(self._write_call(one, is_global, start))
        return calls

    def _write_call(self, declared: Declared, is_global: bool, start: str) -> str:
        name, slot = declared.name, -1
        if not is_global:
            slot, self.slots = self.slots, self.slots + 1
        thing = f"object({name})"
        if declared.ranks:
            rows = [name + "[0]" * rank for rank in range(declared.ranks + 1)]
            thing = f"local_array(&{rows[-1]}, {', '.join(f'sizeof {row}' for row in rows)})"
        start = "REFERENCE" if declared.is_reference else start
        return f'ojsuite::declare({slot}, "{name}", ojsuite::{thing}, ojsuite::{start})'

    def declare_fields(self, struct: Node) -> str:
        """Return the method that lists a struct's fields for the recorder."""
        members, parts = field(struct, "body").named_children, ""
        bare = self.bare_fields[text_of(struct.child_by_field_name("name"))] = []
        functions = (one for one in members if one.type in ("function_definition", "declaration"))
        has_constructor = any(not one.child_by_field_name("type") for one in functions)
        for member in (one for one in members if one.type == "field_declaration"):
            for declarator in member.children_by_field_name("declarator"):
                is_bare = text_of(declarator.next_sibling) in (",", ";")
                for one in list_declared(declarator, lambda name: False):
                    if "static" in words_of(member):
                        self.variables[one.name] = Variable(words_of(member) == {"static"})
                        continue
                    self.fields[one.name] = Variable()
                    if is_bare and not one.is_reference:
                        bare.append(one.name)
                    is_unset = int(is_bare and not has_constructor)
                    part = f'ojsuite::object(this->{one.name}), ".{one.name}", {is_unset}'
                    parts += f"ojsuite::add_part(ojsuite_view, {part}); "
        return f"public: void ojsuite_fields(ojsuite::View& ojsuite_view) const {{ {parts}}}"

    def declare_new_object(self, function: Node, name: str) -> list[str]:
        """If it is a constructor, its object is no variable yet, and some fields are not set."""
        struct = name.rpartition("::")[2]
        lists = [one for one in function.children if one.type == "field_initializer_list"]
        given = {text_of(one.children[0]) for found in lists for one in found.named_children}
        if struct not in self.bare_fields or struct in given:
            return []
        unset = (one for one in self.bare_fields[struct] if one not in given)
        marks = [f"ojsuite::unset_field(ojsuite::object(this->{one}))" for one in unset]
        return [*marks, self._write_call(Declared("*this"), False, "NEW")]
