"""Parses expressions, and the texts that hold them, into trees."""

import re
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput

from tapete.engine.automation import limits
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.values import typed

_GRAMMAR = r"""
?start: choice
?choice: either | either "?" choice ":" choice
?either: both ("||" both)*
?both: equality ("&&" equality)*
?equality: ordering | equality EQUALITY ordering -> binary
?ordering: sum | ordering ORDERING sum -> binary
?sum: product | sum SIGN product -> binary
?product: unary | product FACTOR unary -> binary
?unary: postfix | "!" unary -> negation | SIGN unary -> signed
?postfix: atom | postfix "." member -> of | postfix "[" choice "]" -> item
?atom: member | "(" choice ")" | NUMBER -> number | STRING -> string
    | NAME "(" _items? ")" -> call | "[" _items? "]" -> sequence
?member: NAME -> name | QUOTED -> quoted | VARIABLE -> variable
_items: choice ("," choice)*

EQUALITY: "==" | "!=" | "=~" | "!~"
ORDERING: "<=" | ">=" | "<" | ">"
SIGN: "+" | "-"
FACTOR: "*" | "/" | "%"
NAME: /[^\W\d]\w*/
VARIABLE: /@\w+/
NUMBER: /[0-9]+(\.[0-9]+)?/
STRING: /"(?:[^"\\]|\\.)*"/s | /'(?:[^'\\]|\\.)*'/s
QUOTED: /`(?:[^`\\]|\\.)*`/s
%ignore /\s+/
"""
_ESCAPE = re.compile(r"""\\([\\"'`nt])""")
_PART = re.compile(
    r"""(\{\{|\}\})|([^{}]+|\})|\{((?:[^{}"'`]|(["'`])(?:(?!\4)[^\\]|\\.)*+\4)*+)\}""", re.DOTALL
)


class Node(NamedTuple):
    kind: str
    detail: Any
    """A constant, a name or an operator."""
    children: tuple["Node", ...] = ()
    size: int = 1
    depth: int = 1


def _node(kind: str, detail: object, *children: Node) -> Node:
    depth = 1 + max((child.depth for child in children), default=0)
    if depth > limits.NESTING:
        raise Fault(f"it nests more than {limits.NESTING} deep")
    return Node(kind, detail, children, 1 + sum(child.size for child in children), depth)


def _unquoted(token: Token) -> str:
    return _ESCAPE.sub(lambda found: {"n": "\n", "t": "\t"}.get(found[1], found[1]), token[1:-1])


class _Builder(Transformer[Token, Node]):
    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        if data.startswith("_"):  # The parser splices these into their parents.
            return super().__default__(data, children, meta)  # type: ignore[no-untyped-call]
        return _node(str(data), None, *children)

    def binary(self, parts: list[Any]) -> Node:
        return _node("binary", str(parts[1]), parts[0], parts[2])

    def choice(self, parts: list[Node]) -> Node:
        """A run of choices stays flat, since authors write long tables that way."""
        *first, last = parts
        return _node("choice", None, *first, *(last.children if last.kind == "choice" else [last]))

    def signed(self, parts: list[Any]) -> Node:
        return _node("binary", str(parts[0]), Node("constant", 0), parts[1])

    def call(self, parts: list[Any]) -> Node:
        return _node("call", str(parts[0]), *parts[1:])

    def number(self, parts: list[Token]) -> Node:
        if isinstance(value := typed(str(parts[0])), str):
            raise Fault(f"the number {value:.20} is too large")
        return Node("constant", value)

    def string(self, parts: list[Token]) -> Node:
        return Node("constant", _unquoted(parts[0]))

    def name(self, parts: list[Token]) -> Node:
        name = str(parts[0])
        return Node("constant", name == "true") if name in ("true", "false") else Node("name", name)

    def quoted(self, parts: list[Token]) -> Node:
        return Node("name", _unquoted(parts[0]))

    def variable(self, parts: list[Token]) -> Node:
        return Node("variable", parts[0][1:])


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


def parse(source: str) -> Node:
    try:
        tree: Any = _parser().parse(source)
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        rest = source[error.pos_in_stream or 0 :]
        raise Fault("it ends too soon" if at_end else f"it cannot go on at {rest!r:.30}") from None
    node: Node = tree
    return node


def parse_template(source: str) -> Node:
    parts, position = [], 0
    while position < len(source):
        if not (found := _PART.match(source, position)):
            raise Fault("a { is not closed; write {{ for the sign itself")
        brace, words, inner, _ = found.groups()
        if inner is None:
            parts.append(Node("constant", words or brace[0]))
        else:  # `{seat}` means here what it means in the id of a zone.
            parts.append(parse("@seat" if inner == "seat" else inner))
        position = found.end()
    return _node("template", None, *parts)
