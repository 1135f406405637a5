"""Turns the tree of an expression into a function of the world."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from tapete.engine.automation import functions, queries
from tapete.engine.automation.attributes import ATTRIBUTES, OF_THE_COMMAND
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import Holder
from tapete.engine.automation.syntax import Node, parse, parse_template
from tapete.engine.automation.values import (
    OPERATORS,
    Value,
    equal,
    flat,
    joined,
    listed,
    text,
    truth,
    typed,
    whole,
)

if TYPE_CHECKING:
    from tapete.engine.automation.world import World

Code = Callable[["World"], Value]
_FUNCTIONS = functions.FUNCTIONS | queries.FUNCTIONS
_FAULT_COST = 5


def compile_expression(source: str) -> Code:
    return _charged(parse(source))


def compile_template(source: str) -> Code:
    return _charged(parse_template(source))


def _charged(node: Node) -> Code:
    code, cost = _compile(node), node.size

    def run(world: "World") -> Value:
        world.fuel -= cost
        if world.fuel < 0:
            raise Overrun("work")
        return code(world)

    return run


def _compile(node: Node) -> Code:
    return _COMPILERS[node.kind](node)


def _constant(node: Node) -> Code:
    value = node.detail
    return lambda world: value


def _name(node: Node) -> Code:
    name = node.detail

    def read(world: "World") -> Value:
        value = world.subject.find(name)
        return typed(value) if type(value) is str else value

    return read


def _variable(node: Node) -> Code:
    name = node.detail
    if general := OF_THE_COMMAND.get(name):
        return general
    if name in ATTRIBUTES:
        attribute = ATTRIBUTES[name]

        def read(world: "World") -> Value:
            # `accepts` gives the name of a zone's attribute to a piece.
            found = world.variables.get(name)
            return attribute(world.subject) if found is None else found

        return read

    def variable(world: "World") -> Value:
        world.exposure |= world.tainted.get(name, 0)
        return world.variables.get(name, world.lasting.get(name, ""))

    return variable


def _of(node: Node) -> Code:
    owner, member = _compile(node.children[0]), node.children[1]
    name = member.detail
    if member.kind == "constant" or (member.kind == "variable" and name not in ATTRIBUTES):
        raise Fault(f"pieces and zones have no @{name}")
    attribute = ATTRIBUTES[name] if member.kind == "variable" else None

    def read(world: "World") -> Value:
        holder = owner(world)
        if not isinstance(holder, Holder):
            return "" if holder == "" else queries.holder(holder)
        if attribute:
            return attribute(holder)
        value = holder.find(name)
        return typed(value) if type(value) is str else value

    return read


def _item(node: Node) -> Code:
    whole_list, index = map(_compile, node.children)

    def read(world: "World") -> Value:
        items, at = listed(whole_list(world)), whole(index(world))
        return items[at] if -len(items) <= at < len(items) else ""

    return read


def _sequence(node: Node) -> Code:
    if all(child.kind == "constant" for child in node.children):
        return _constant(Node("constant", [child.detail for child in node.children]))
    items = [*map(_compile, node.children)]
    return lambda world: flat([item(world) for item in items])


def _template(node: Node) -> Code:
    parts = [*map(_compile, node.children)]
    return lambda world: joined([world.weighed(part(world)) for part in parts], "")


def _choice(node: Node) -> Code:
    *paired, otherwise = map(_compile, node.children)
    cases = [*zip(paired[::2], paired[1::2], strict=True)]

    def run(world: "World") -> Value:
        for test, then in cases:
            if truth(test(world)):
                return then(world)
        return otherwise(world)

    return run


def _logic(node: Node) -> Code:
    terms, goes_on = [*map(_compile, node.children)], node.kind == "both"

    def run(world: "World") -> bool:
        for term in terms:
            if (value := term(world)) is not goes_on:
                return truth(value)
        return goes_on

    return run


def _negation(node: Node) -> Code:
    term = _compile(node.children[0])
    return lambda world: not truth(term(world))


def _binary(node: Node) -> Code:
    left, right = map(_compile, node.children)
    if node.detail in ("=~", "!~"):
        matching = node.detail == "=~"
        return lambda world: functions.matches(world, left(world), right(world)) == matching
    operate, constant = OPERATORS[node.detail], node.children[1].detail
    if node.children[1].kind != "constant":
        return lambda world: operate(world.weighed(left(world)), world.weighed(right(world)))
    if node.detail not in ("==", "!="):
        return lambda world: operate(world.weighed(left(world)), constant)
    kind, wanted = type(constant), node.detail == "=="

    def is_constant(world: "World") -> bool:  # Most of what filters do.
        value = left(world)
        same = value == constant if type(value) is kind else equal(world.weighed(value), constant)
        return same is wanted

    return is_constant


def _call(node: Node) -> Code:
    name, given = node.detail, len(node.children)
    if name not in _FUNCTIONS:
        hint = "".join(f"; did you mean {near}?" for near in get_close_matches(name, _FUNCTIONS, 1))
        raise Fault(f"there is no function {name:.60}{hint}")
    work, least, most, lazy = _FUNCTIONS[name]
    if not least <= given <= most:
        wanted = " to ".join(map(str, sorted({least, most})))
        raise Fault(f"{name} takes {wanted} arguments, not {given}")
    if shortcut := _shortcut(node):
        return shortcut
    arguments = [
        _constant(Node("constant", _charged(child))) if index in lazy else _compile(child)
        for index, child in enumerate(node.children)
    ]

    def run(world: "World") -> Value:
        weighed = world.weighed
        return weighed(work(world, *[weighed(argument(world)) for argument in arguments]))

    return run


def _shortcut(node: Node) -> Code | None:
    """Return quicker code for the calls of which filters and labels are mostly made."""
    match node.detail, node.children:
        case "raw", [Node("constant", str(name))]:
            return lambda world: (
                value if type(value := world.subject.find(name)) is str else text(value)
            )
        case "text", [only]:
            code = _compile(only)
            return lambda world: (
                value if type(value := code(world)) is str else text(world.weighed(value))
            )
        case "try", [risky, *others]:
            return _try(_compile(risky), _compile(others[0] if others else Node("constant", "")))
    return None


def _try(risky: Code, fallback: Code) -> Code:
    def run(world: "World") -> Value:
        try:
            return risky(world)
        except Fault:
            world.spend(_FAULT_COST)
            return fallback(world)

    return run


_COMPILERS: dict[str, Callable[[Node], Code]] = {
    "constant": _constant,
    "name": _name,
    "variable": _variable,
    "of": _of,
    "item": _item,
    "sequence": _sequence,
    "template": _template,
    "choice": _choice,
    "either": _logic,
    "both": _logic,
    "negation": _negation,
    "binary": _binary,
    "call": _call,
}
