"""Values and their operators. Numbers behave as Java's do, and text gives way to them."""

import math
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tapete.engine.automation import limits
from tapete.engine.automation.faults import Fault, Overrun

Value = Any
"""Text, a number, a boolean, a piece, a zone, a region, the table, or a flat list of those."""

_INT = 2**31
_INTEGER = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+\.[0-9]*|\.[0-9]+)")
_LONGEST_NUMBER = 40


def typed(words: str) -> Value:
    """Return what a stored text stands for."""
    return _typed(words) if len(words) <= _LONGEST_NUMBER else words


@lru_cache(maxsize=8192)
def _typed(words: str) -> Value:
    if words in ("true", "false"):
        return words == "true"
    if _INTEGER.fullmatch(words):
        return int(words) if -_INT <= int(words) < _INT else words
    return float(words) if _DECIMAL.fullmatch(words) else words


def text(value: Value) -> str:
    kind = type(value)
    if kind is str or kind is int:
        return str(value)
    if kind is bool:
        return "true" if value else "false"
    if kind is float:
        return repr(round(value, 10))
    return joined(value, ", ") if kind is list else str(value)


def joined(items: list[Value], separator: str) -> str:
    parts = [*map(text, items)]
    check_length(sum(map(len, parts)) + len(separator) * (len(parts) - 1))
    return separator.join(parts)


def check_length(length: int) -> None:
    if length > limits.TEXT:
        raise Overrun("text")


def number(value: Value) -> Value:
    found = typed(value.strip() or "0") if type(value) is str else value
    if type(found) not in (int, float):
        raise Fault(f"{text(value)!r:.60} is not a number")
    return found


def whole(value: Value) -> int:
    return max(-_INT, min(int(number(value)), _INT - 1))


def truth(value: Value) -> bool:
    if type(value) is not bool:
        raise Fault(f"{text(value)!r:.60} is neither true nor false")
    return value


def holds(value: Value) -> bool:
    """A condition passes only if it is true."""
    return value is True or value == "true"


def listed(value: Value) -> list[Value]:
    """Return a list as it is, one thing as a list of one, and "" as an empty one."""
    return value if type(value) is list else [] if value == "" else [value]


def flat(items: list[Value]) -> list[Value]:
    if len(items) > limits.LIST:
        raise Overrun("list")
    if list in map(type, items):
        raise Fault("a list cannot hold a list")
    return items


def in_range(value: Value) -> Value:
    if type(value) is int:
        return (value + _INT) % (2 * _INT) - _INT
    if not math.isfinite(value):
        raise Fault("a number is too large")
    return value


def alike(left: Value, right: Value) -> tuple[Value, Value]:
    """Beside a whole number "" is 0, and beside any other text a value becomes text."""
    if type(left) is str:
        return (0, right) if not left and type(right) is int else (left, text(right))
    if type(right) is str:
        return (left, 0) if not right and type(left) is int else (text(left), right)
    return left, right


def equal(left: Value, right: Value) -> bool:
    if type(left) is not type(right):
        left, right = alike(left, right)
        if (type(left) is bool) != (type(right) is bool):
            return False
    elif type(left) is list:
        raise Fault("lists cannot be compared")
    return bool(left == right)


def add(left: Value, right: Value) -> Value:
    if type(left) is list and type(right) is list:
        return flat(left + right)
    left, right = alike(left, right)
    if type(left) is str:
        check_length(len(left) + len(right))
        return left + right
    return in_range(number(left) + number(right))


def _arithmetic(work: Callable[[Any, Any], Value]) -> Callable[[Value, Value], Value]:
    def apply(left: Value, right: Value) -> Value:
        left, right = alike(left, right)
        if type(left) is str:
            raise Fault(f"{left!r:.60} and {right!r:.60} are not both numbers")
        return in_range(work(number(left), number(right)))

    return apply


def _ordering(test: Callable[[Any, Any], bool]) -> Callable[[Value, Value], bool]:
    def apply(left: Value, right: Value) -> bool:
        left, right = alike(left, right)
        return test(left, right) if type(left) is str else test(number(left), number(right))

    return apply


def _divide(left: Value, right: Value) -> Value:
    if not right:
        raise Fault("a number is divided by zero")
    return int(left / right) if type(left) is type(right) is int else left / right


def _remainder(left: Value, right: Value) -> Value:
    if not right:
        raise Fault("a number is divided by zero")
    rest = math.fmod(left, right)
    return int(rest) if type(left) is type(right) is int else rest


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "+": add,
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(_divide),
    "%": _arithmetic(_remainder),
}
