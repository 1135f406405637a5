"""The functions and methods that Vassal's Java expressions may call."""

import re
from collections.abc import Sequence
from typing import Protocol

from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.java import Syntax, Untranslatable
from tapete.engine.modules.vassal.scripts.writing import EMPTY, all_of, call, joined, quoted

_ON_A_MAP = 'raw("CurrentMap") != ""'
_TOTAL = re.compile(r"(Sum|Count)(|Stack|Mat|Location|Zone|Map|Range|RangePx|Attachments?)")

# By name and number of arguments.
_METHODS = {
    ("length", 0): "length({0})",
    ("isEmpty", 0): '({0} == "")',
    ("isBlank", 0): '(trim({0}) == "")',
    ("toString", 0): "{0}",
    ("intValue", 0): "int({0})",
    ("trim", 0): "trim({0})",
    ("strip", 0): "trim({0})",
    ("toUpperCase", 0): "upper({0})",
    ("toLowerCase", 0): "lower({0})",
    ("equals", 1): "({0} == text({1}))",
    ("equalsIgnoreCase", 1): "(lower({0}) == lower(text({1})))",
    ("compareTo", 1): "({0} < text({1}) ? -1 : {0} == text({1}) ? 0 : 1)",
    ("contains", 1): "contains({0}, text({1}))",
    ("startsWith", 1): "starts({0}, text({1}))",
    ("endsWith", 1): "ends({0}, text({1}))",
    ("matches", 1): "({0} =~ text({1}))",
    ("concat", 1): "({0} + text({1}))",
    ("indexOf", 1): "index_of({0}, text({1}))",
    ("lastIndexOf", 1): "last_index_of({0}, text({1}))",
    ("charAt", 1): "substring({0}, {1}, ({1}) + 1)",
    ("substring", 1): "substring({0}, {1})",
    ("substring", 2): "substring({0}, {1}, {2})",
    ("replace", 2): "replace({0}, text({1}), text({2}))",
    ("replaceAll", 2): "replace_all({0}, text({1}), text({2}))",
    ("repeat", 1): 'join(collect(range(1, {1}), ""), {0}) + (({1}) > 0 ? {0} : "")',
}
_FUNCTIONS = {
    ("If", 3): "(({0}) ? ({1}) : ({2}))",
    ("Random", 1): "random(1, max(1, try(int({0}), 1)))",
    ("Random", 2): "random(try(int({0}), 1), max(try(int({0}), 1), try(int({1}), 1)))",
    ("IsRandom", 0): "(random(1, 2) == 1)",
    ("IsRandom", 1): "(random(1, 100) <= try(int({0}), 50))",
    ("Sleep", 1): EMPTY,
    **{("Audit", count): EMPTY for count in (1, 2, 3)},
    ("Math.abs", 1): "abs({0})",
    ("Math.min", 2): "min({0}, {1})",
    ("Math.max", 2): "max({0}, {1})",
    ("Math.round", 1): "floor(({0}) + 0.5)",
    ("Math.random", 0): "(random(0, 999999) / 1000000.0)",
    ("Math.toRadians", 1): "(({0}) * 0.017453292519943295)",
    ("Math.toDegrees", 1): "(({0}) * 57.29577951308232)",
    ("Math.floorMod", 2): "((({0}) % ({1}) + ({1})) % ({1}))",
    **{
        (f"Math.{name}", 1): f"(1.0 * {name}({{0}}))"
        for name in ("floor", "ceil", "sqrt", "sin", "cos", "tan")
    },
    **{(f"Math.{name}", 2): f"(1.0 * {name}({{0}}, {{1}}))" for name in ("pow", "atan2")},
    **{
        (name, 1): 'int(text({0}) + ".")'
        for name in ("Integer.parseInt", "Integer.valueOf", "Long.parseLong")
    },
    **{(name, 1): "text({0})" for name in ("Integer.toString", "String.valueOf")},
    **{(name, 1): "(1.0 * number({0}))" for name in ("Double.parseDouble", "Float.parseFloat")},
    ("Boolean.parseBoolean", 1): '(lower(text({0})) == "true")',
}


class Translator(Protocol):
    @property
    def subject(self) -> str: ...
    def write(self, node: Syntax) -> str: ...
    def text(self, node: Syntax) -> str: ...
    def is_filter(self, node: Syntax) -> bool: ...
    def filter(self, node: Syntax) -> str | None: ...


def method(name: str, receiver: str, arguments: Sequence[str]) -> str:
    if (pattern := _METHODS.get((name, len(arguments)))) is None:
        raise Untranslatable
    return f"({pattern.format(receiver, *arguments)})"


def function(java: Translator, name: str, arguments: Sequence[Syntax]) -> str:
    if pattern := _FUNCTIONS.get((name, len(arguments))):
        return pattern.format(*map(java.write, arguments))
    if found := _TOTAL.fullmatch(name):
        return _total(java, found[1] == "Sum", found[2], list(arguments))
    if name in ("Range", "RangePx"):
        return _range(java, name == "RangePx", [*map(java.write, arguments)])
    if name == "GetAttachmentProperty" and len(arguments) == 3:
        return _attached_property(java, *arguments)
    return _property(java.subject, name, [*map(java.text, arguments)])


def distance(in_pixels: bool, zone: str, x: str, y: str, to_x: str, to_y: str) -> str:
    if in_pixels:
        return f"round(sqrt(pow({x} - {to_x}, 2) + pow({y} - {to_y}, 2)))"
    return call("cells", zone, x, y, to_x, to_y)


def attached(name: str) -> str:
    """Return the pieces of one of the subject's attachments."""
    serials = f'split(raw({joined([quoted(own.ATTACHED), name])}), ",")'
    return f"collect(where({serials}, exists(piece(@item))), piece(@item))"


def _property(subject: str, name: str, texts: list[str]) -> str:
    match name, texts:
        case "GetProperty" | "GetLocalizedProperty" | "GetInt" | "GetBool", [what]:
            return call("get", what, subject)
        case "GetString", [what]:
            return call("raw", what, subject)
        case "GetMapProperty", [what, map_name]:
            return f"try(get({what}, zone({own.map_id(map_name)})))"
        case "GetZoneProperty", [what, zone]:
            return f"try(get({what}, region({subject or '@self'}.@map, {zone})))"
        case "GetZoneProperty", [what, zone, map_name]:
            return f"try(get({what}, region({own.map_id(map_name)}, {zone})))"
    raise Untranslatable


def _attached_property(java: Translator, name: Syntax, what: Syntax, which: Syntax) -> str:
    pieces = attached(java.text(name))
    if java.is_filter(which):
        chosen = f"first({pieces}, {java.filter(which)})"
    else:
        chosen = f"{pieces}[int({java.write(which)}) - 1]"
    return f"try(get({java.text(what)}, {chosen}))"


def _range(java: Translator, in_pixels: bool, values: list[str]) -> str:
    me = java.subject or "@self"
    if len(values) == 2:
        values = [f"{me}.@x", f"{me}.@y", *values]
    if len(values) not in (4, 5):
        raise Untranslatable
    zone = own.map_id(f"text({values[4]})") if len(values) == 5 else f"{me}.@map"
    return distance(in_pixels, zone, *(f"({each})" for each in values[:4]))


def _total(java: Translator, adds: bool, among: str, arguments: list[Syntax]) -> str:
    """Vassal tells a filter from its other arguments by its opening brace."""
    if not among:
        return _grand_total(java, adds, arguments)
    filters = [java.filter(each) for each in arguments if java.is_filter(each)]
    texts = [java.text(each) for each in arguments if not java.is_filter(each)]
    if among.startswith("Attachment"):
        pieces, texts = attached(texts[0] if texts else EMPTY), texts[1:]
        return _summed(adds, pieces, next(iter(texts), EMPTY), *filters)
    places = {"Location": 2, "Zone": 2, "Map": 1, "Range": 2, "RangePx": 2}.get(among, 0)
    if not adds and among == "Map" and len(texts) == 1:  # It names a map or a property.
        is_map = f'{own.map_id(texts[0])} != ""'
        there = _summed(adds, own.on_named_map(texts[0]), EMPTY, *filters)
        return f"({is_map} ? {there} : {_summed(adds, own.HERE, texts[0], *filters)})"
    if not adds and len(texts) >= places:  # A sum names its property first, and a count last.
        texts = [*(texts[places:] or [EMPTY])[:1], *texts[:places]]
    what, *where = texts or [EMPTY]
    pieces, test = _among(among, [each for each in where if each != EMPTY])
    return _summed(adds, pieces, what, test, *filters)


def _grand_total(java: Translator, adds: bool, arguments: list[Syntax]) -> str:
    what = java.text(arguments.pop(0)) if adds and arguments else EMPTY
    test = java.filter(arguments[0]) if arguments else None
    pieces = own.on_named_map(java.text(arguments[1])) if len(arguments) > 1 else "pieces()"
    return _summed(adds, pieces, what, test, _ON_A_MAP)


def _among(among: str, where: list[str]) -> tuple[str, str | None]:
    where = [
        of_sender(each) if among != "Map" and place == 0 else each
        for place, each in enumerate(where)
    ]
    match among, where:
        case "Stack" | "Mat", _:
            return own.STACK if among == "Stack" else own.LOAD, None
        case "Map", _:
            return own.on_named_map(where[0]) if where else own.HERE, None
        case "Range" | "RangePx", [nearest, farthest]:
            gap = distance(among == "RangePx", "@map", "@source.@x", "@source.@y", "@x", "@y")
            within = f"{gap} >= int({nearest}) && {gap} <= int({of_sender(farthest)})"
            return own.HERE, f"@serial != @source.@serial && {within}"
        case "Location" | "Zone", _:
            name = quoted("LocationName" if among == "Location" else "CurrentZone")
            wanted = where[0] if where else f"raw({name}, @source)"
            pieces = own.on_named_map(where[1]) if len(where) > 1 else own.HERE
            return pieces, f"raw({name}) == {wanted}"
    raise Untranslatable


def of_sender(value: str) -> str:
    """Return a value of the sender's for use in a test, whose subject is another piece."""
    return value if re.fullmatch(r'"[^"]*"|@sent\d+', value) else f"collect([@source], {value})[0]"


def _summed(adds: bool, pieces: str, what: str, *tests: str | None) -> str:
    value = f"raw({of_sender(what)})"
    if adds:
        test = all_of(*tests)
        return f"sum({f'where({pieces}, {test})' if test else pieces}, try(int({value}), 0))"
    return call("count", pieces, all_of(*tests, None if what == EMPTY else f'{value} != ""') or "")
