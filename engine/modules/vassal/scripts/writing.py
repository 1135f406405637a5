"""Writes the parts of Tapete's expressions and steps."""

import re
from collections.abc import Iterable

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps

MAX_NAME = 250
MAX_TEXT = 10_000
EMPTY = '""'

_LITERAL = re.compile(r'"[^"\\]*"')
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": ""})


def quoted(text: str) -> str:
    return f'"{text[:MAX_TEXT].translate(_ESCAPES)}"'


def constant(expression: str) -> str | None:
    """Return the words of an expression that is nothing but quoted words."""
    return expression[1:-1] if _LITERAL.fullmatch(expression) else None


def named(name: str) -> str:
    """Return the expression that reads a property."""
    if name.isascii() and name.isidentifier() and name not in ("true", "false"):
        return name
    return "`" + name[:MAX_NAME].replace("\\", "\\\\").replace("`", "\\`") + "`"


def raw(name: str, of: str = "") -> str:
    """Return the expression that reads a property as text, whatever it looks like."""
    return call("raw", quoted(name[:MAX_NAME]), of)


def call(function: str, *arguments: str) -> str:
    return f"{function}({', '.join(filter(None, arguments))})"


def listed(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def joined(texts: Iterable[str], separator: str = "") -> str:
    parts = [part for part in texts if part != EMPTY]
    if len(parts) > 1:
        return call("join", listed(parts), quoted(separator))
    return next(iter(parts), EMPTY)


def all_of(*conditions: str | None) -> str | None:
    parts = list(dict.fromkeys(filter(None, conditions)))
    return " && ".join(f"({each})" for each in parts) if len(parts) > 1 else next(iter(parts), None)


def one_of(expression: str, texts: Iterable[str]) -> str:
    return call("contains", listed(map(quoted, texts)), expression)


def whole(text: str, otherwise: str = "0") -> str:
    """Return the whole number that a text holds."""
    if (words := constant(text)) is None:
        return f"try({strictly(text)}, {otherwise})"
    return f"({int(words)})" if re.fullmatch(r"[-+]?\d{1,9}", words, re.ASCII) else otherwise


def strictly(text: str) -> str:
    """With a point after it, a text is a number only if it was a whole one, and not empty."""
    return f'int({text} + ".")'


def literally(words: str) -> str:
    """Return the template that shows these words."""
    return words[:MAX_TEXT].replace("{", "{{").replace("}", "}}")


def template(text: str) -> str:
    words = constant(text)
    return f"{{{text}}}" if words is None else literally(words)


def assign(name: str, value: str, when: str | None = None) -> do.Set:
    return do.Set(literally(name[:MAX_NAME]), value, when=when)


def only_if(condition: str | None, *steps: do.Step) -> Steps:
    return (do.If(condition, steps),) if condition and steps else steps


def run(routine: str, **values: str) -> Steps:
    """Call a routine, with the variables that it reads."""
    return (*(do.Let(name, value) for name, value in values.items()), do.Call(routine))
