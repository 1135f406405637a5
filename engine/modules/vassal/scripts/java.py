"""Parses the Java between braces. Its operators bind as Tapete's do, so a chain stays flat."""

import re
from functools import cache

from lark import Lark, LarkError, Token, Tree

MAX_LENGTH = 10_000
MAX_NESTING = 60

Syntax = Tree[Token]

_GRAMMAR = r"""
start: chain ";"?
chain: _operand ((OPERATOR | SIGN) _operand)*
_operand: unary | cast | _postfix
unary: (NOT | SIGN) _operand
cast: CAST _operand
_postfix: method | field | item | call | name | text | number | group
method: _postfix "." NAME "(" _arguments? ")"
field: _postfix "." NAME
item: _postfix "[" chain "]"
call: NAME "(" _arguments? ")"
_arguments: chain ("," chain)*
name: NAME
text: TEXT
number: NUMBER
group: "(" chain ")"

CAST.2: /\(\s*(int|long|float|double|String)\s*\)/
OPERATOR: /==|!=|=~|!~|<=|>=|&&|\|\||[<>*\/%?:&|^]|@(and|or|gteq|lteq|gt|lt)\b/
SIGN: /[-+]/
NOT: "!"
NAME: /(?:[^\W\d]|\$)[\w$]*/
TEXT: /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'/
NUMBER: /(?:[0-9]+\.[0-9]+|[0-9]+|\.[0-9]+)[fFdDlL]?/
%ignore /\s+/
%ignore /\/\/[^\n]*/
%ignore /\/\*[\s\S]*?\*\//
"""
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


class Untranslatable(Exception):
    """The expression is faulty, or uses Java that Tapete has no words for."""


def parse(source: str) -> Syntax:
    if len(source) > MAX_LENGTH:
        raise Untranslatable
    try:
        (chain,) = branches(_parser().parse(source))
    except LarkError:
        raise Untranslatable from None
    level = [chain]
    for _ in range(2 * MAX_NESTING):
        level = [branch for node in level for branch in branches(node)]
    if level:
        raise Untranslatable
    return chain


def branches(node: Syntax) -> list[Syntax]:
    return [child for child in node.children if isinstance(child, Tree)]


def tokens(node: Syntax) -> list[str]:
    return [str(child) for child in node.children if isinstance(child, Token)]


def words_of(literal: Syntax) -> str:
    def unescaped(found: re.Match[str]) -> str:
        code = found[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": "\t"}.get(code, code)

    words = _ESCAPE.sub(unescaped, tokens(literal)[0][1:-1])
    # Java writes a character beyond the first 65,536 as a pair.
    return words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")
