"""The functions of text, numbers and plain lists."""

import math
import re
from collections.abc import Callable, Container
from functools import lru_cache
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Any, NamedTuple

import re2

from tapete.engine.automation import limits
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.values import (
    Value,
    check_length,
    equal,
    in_range,
    joined,
    listed,
    number,
    text,
    typed,
    whole,
)

if TYPE_CHECKING:
    from tapete.engine.automation.world import World

_MOST_ARGUMENTS = 100
_PATTERN_BYTES = 1 << 18
_PATTERN_COST = 20
_GROUP = re.compile(r"\$([0-9])")


class Function(NamedTuple):
    work: Callable[..., Value]
    least: int
    most: int
    lazy: Container[int]
    """The arguments that it gets as code, to run when it chooses."""


def function(work: Callable[..., Value], *lazy: int) -> Function:
    """Describe a function whose first argument is the world."""
    _, *parameters = signature(work).parameters.values()
    named = [each for each in parameters if each.kind != Parameter.VAR_POSITIONAL]
    least = sum(each.default is Parameter.empty for each in named)
    return Function(work, least, len(named) if named == parameters else _MOST_ARGUMENTS, lazy)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.max_mem, options.log_errors = _PATTERN_BYTES, False
    try:
        return re2.compile(pattern, options)
    except re2.error:
        return None


def _pattern(world: "World", source: Value, subject: str) -> Any:
    """The library's time is linear in the text and in the compiled pattern, and so is the cost."""
    if len(source := text(source)) > limits.PATTERN:
        raise Overrun("pattern")
    if source not in world.patterns:
        world.patterns.add(source)
        world.spend(_PATTERN_BYTES // 100)
    if (compiled := _compiled(source)) is None:
        raise Fault(f"{source!r:.60} is not a regular expression that can be used")
    world.spend(_PATTERN_COST + len(subject) * compiled.programsize // 50)
    return compiled


def matches(world: "World", subject: Value, pattern: Value) -> bool:
    return _pattern(world, pattern, subject := text(subject)).fullmatch(subject) is not None


def _replace_all(world: "World", subject: Value, pattern: Value, new: Value) -> str:
    subject, new, parts, position, length = text(subject), text(new), [], 0, 0
    template = _GROUP.split(new)
    for found in _pattern(world, pattern, subject).finditer(subject):
        _pattern(world, pattern, subject)  # Each search may read to the end.
        world.spend(len(template) // 10)
        groups = dict(enumerate((found.group(), *found.groups())))
        parts.append(subject[position : found.start()])
        for index, part in enumerate(template):
            parts.append((groups.get(int(part)) or "") if index % 2 else part)
            check_length(length := length + len(parts[-1]))
        position = found.end()
    return joined([*parts, subject[position:]], "")


def _replace(world: "World", subject: Value, old: Value, new: Value) -> str:
    words, old, new = text(subject), text(old), text(new)
    check_length(len(words) + words.count(old) * (len(new) - len(old)))
    return words.replace(old, new)


def _substring(world: "World", subject: Value, start: Value, end: Value = None) -> str:
    words = text(subject)
    start, end = whole(start), len(words) if end is None else whole(end)
    if not 0 <= start <= end <= len(words):
        raise Fault(f"{words!r:.60} has no part from {start} to {end}")
    return words[start:end]


def _index_of(world: "World", within: Value, part: Value) -> int:
    if type(within) is list:
        return next((index for index, each in enumerate(within) if equal(each, part)), -1)
    return text(within).find(text(part))


def _split(world: "World", subject: Value, separator: Value) -> list[str]:
    words, separator = text(subject), text(separator)
    return words.split(separator) if separator and words else [*words]


def _compare(world: "World", left: Value, right: Value) -> int:
    texts = text(left), text(right)
    numbers = typed(texts[0]), typed(texts[1])
    first, second = numbers if type(numbers[0]) is type(numbers[1]) is int else texts
    return int(first > second) - int(first < second)


def _math(work: Callable[..., Value], arguments: int = 1) -> Function:
    def apply(world: "World", *values: Value) -> Value:
        try:
            return in_range(work(*map(number, values)))
        except (ValueError, OverflowError):
            raise Fault("a calculation has no result") from None

    return Function(apply, arguments, arguments, ())


def _extreme(choose: Callable[..., Value]) -> Function:
    def apply(world: "World", first: Value, *others: Value) -> Value:
        return choose(map(number, [first, *others] if others else listed(first)), default="")

    return function(apply)


def _random(world: "World", low: Value, high: Value) -> int:
    return world.chance().randint(*sorted((whole(low), whole(high))))


def _shuffled(world: "World", items: Value) -> list[Value]:
    world.chance()
    return world.draft.shuffled(listed(items))


def _range(world: "World", low: Value, high: Value) -> list[int]:
    if whole(high) - whole(low) >= limits.LIST:
        raise Overrun("list")
    return [*range(whole(low), whole(high) + 1)]


def _cased(change: Callable[[str], str]) -> Function:
    return function(lambda world, words: joined([change(text(words))], ""))


def _typed(world: "World", value: Value, keeps_zeros: Value = False) -> Value:
    words = text(value)
    is_padded = keeps_zeros is True and len(words) > 1 and words[0] == "0" and words.isdigit()
    return words if is_padded else typed(words)


def _lookup(world: "World", table: Value, key: Value, fallback: Value = "") -> Value:
    if (entries := world.program.automation.lookups.get(text(table))) is None:
        raise Fault(f"there is no lookup {text(table)!r:.60}")
    return entries.get(text(key), fallback)


FUNCTIONS = {
    "text": function(lambda world, value: text(value)),
    "number": function(lambda world, value: number(value)),
    "int": function(lambda world, value: whole(value)),
    "typed": function(_typed),
    "is_int": function(lambda world, value: type(typed(text(value))) is int),
    "length": function(lambda world, value: len(value if type(value) is list else text(value))),
    "contains": function(lambda world, within, part: _index_of(world, within, part) >= 0),
    "starts": function(lambda world, words, part: text(words).startswith(text(part))),
    "ends": function(lambda world, words, part: text(words).endswith(text(part))),
    "index_of": function(_index_of),
    "last_index_of": function(lambda world, words, part: text(words).rfind(text(part))),
    "substring": function(_substring),
    "replace": function(_replace),
    "replace_all": function(_replace_all),
    "split": function(_split),
    "join": function(lambda world, items, separator: joined(listed(items), text(separator))),
    "upper": _cased(str.upper),
    "lower": _cased(str.lower),
    "trim": _cased(str.strip),
    "compare": function(_compare),
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": _math(abs),
    "floor": _math(math.floor),
    "ceil": _math(math.ceil),
    "round": _math(lambda value: math.floor(value + 0.5)),
    "pow": _math(math.pow, 2),
    "sqrt": _math(math.sqrt),
    "sin": _math(math.sin),
    "cos": _math(math.cos),
    "tan": _math(math.tan),
    "atan2": _math(math.atan2, 2),
    "random": function(_random),
    "range": function(_range),
    "reverse": function(lambda world, items: listed(items)[::-1]),
    "shuffled": function(_shuffled),
    "try": function(lambda world, value, fallback="": value),  # The compiler catches its faults.
    "lookup": function(_lookup),
}
