"""Read what tree-sitter's nodes say: their text, their lines, and the names that they declare."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from ojsuite.core.messages import JudgeError, tr

# The source is held with one character for each byte, so whatever its encoding, it is kept.
BYTES = "latin-1"
# The grammar misreads `(a = 1, b)`, and reads it rightly with this after the bracket.
FILLER = "(void)0, "
NAMES = ("identifier", "field_identifier")


class Declared(NamedTuple):
    name: str
    ranks: int = 0  # It is 2 for a[3][4].
    is_pointer: bool = False
    is_reference: bool = False


def parse(source: str) -> Node:
    parser = Parser(Language(tree_sitter_cpp.language()))
    while error := _find_error(root := parser.parse(source.encode(BYTES)).root_node):
        brackets: Node | None = error
        while brackets and brackets.type != "parenthesized_expression":
            brackets = brackets.parent
        # Its own bracket is the last one before it that is still open.
        start = brackets and _find_open_bracket(source, brackets.start_byte, error.start_byte)
        if not start or source.startswith(FILLER, start):
            raise JudgeError(
                tr("the recorder does not understand line {line}", line=line_of(error))
            )
        source = source[:start] + FILLER + source[start:]
    return root


def _find_error(node: Node) -> Node | None:
    """That in `case 1 ... 5:` does no harm, as a label is left as it is."""
    if node.is_error or node.is_missing:
        return None if node.parent and node.parent.type == "case_statement" else node
    return next(filter(None, (_find_error(one) for one in node.children if one.has_error)), None)


def _find_open_bracket(source: str, start: int, end: int) -> int:
    """Return the place just after it."""
    opened = []
    for place in range(start, end):
        if source[place] == "(":
            opened.append(place + 1)
        elif source[place] == ")" and opened:
            opened.pop()
    return opened[-1] if opened else 0


def text_of(node: Node | None) -> str:
    return node.text.decode(BYTES) if node and node.text else ""


def escape(code: str) -> str:
    """Return it on one line, and fit to stand between double quotes."""
    return re.sub(r'(["\\?])', r"\\\1", re.sub(r"[\0- ]+", " ", code))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def field(node: Node, name: str) -> Node:
    """Return a child that the grammar always gives this kind of node."""
    child = node.child_by_field_name(name)
    assert child
    return child


def join_children(node: Node, rewrite: Callable[[Node], str]) -> str:
    """Return the node's text with each named child rewritten, and all between them as it is."""
    text, pieces, end = text_of(node), list[str](), 0
    for child in node.named_children:
        pieces += text[end : child.start_byte - node.start_byte], rewrite(child)
        end = child.end_byte - node.start_byte
    return "".join(pieces) + text[end:]


def words_of(declaration: Node) -> set[str]:
    """Return those that stand beside its type, such as "static" and "const"."""
    kinds = "storage_class_specifier", "type_qualifier"
    return {text_of(child) for child in declaration.children if child.type in kinds}


def _go_inwards(declarator: Node | None) -> Iterator[Node]:
    """Yield a declarator and each within it, such as `*a[3]`, `a[3]` and `a`."""
    while declarator:
        yield declarator
        if declarator.type in ("reference_declarator", "parenthesized_declarator"):
            declarator = declarator.named_children[-1]
        else:
            declarator = declarator.child_by_field_name("declarator")


def find_signature(definition: Node) -> Node | None:
    """Return the part of a function or a lambda that has its parameters."""
    layers = _go_inwards(definition.child_by_field_name("declarator"))
    return next((one for one in layers if one.type.endswith("function_declarator")), None)


def list_declared(declarator: Node | None, is_variable: Callable[[str], bool]) -> list[Declared]:
    layers = list(_go_inwards(declarator))
    for layer in layers:
        if layer.type == "function_declarator" and not _is_construction(layer, is_variable):
            return []
    if not layers:
        return []
    kinds, core = [layer.type for layer in layers], layers[-1]
    if core.type == "structured_binding_declarator":
        return [Declared(text_of(name), is_reference=True) for name in core.named_children]
    ranks = 0
    while kinds[-2 - ranks : -1 - ranks] == ["array_declarator"]:
        ranks += 1
    found = Declared(
        text_of(core), ranks, "pointer_declarator" in kinds, "reference_declarator" in kinds
    )
    return [found] if core.type in NAMES else []


def _is_construction(declarator: Node, is_variable: Callable[[str], bool]) -> bool:
    """`vector<int> a(n)` has the form of a function. It is none, since n is no type."""
    first = next(iter(field(declarator, "parameters").named_children), None)
    return bool(first) and is_variable(text_of(first and first.child_by_field_name("type")))
