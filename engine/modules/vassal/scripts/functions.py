"""The functions and methods that Vassal's Java expressions may call."""

import re
from collections.abc import Sequence
from typing import Protocol

from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.java import Syntax, Untranslatable
from tapete.engine.modules.vassal.scripts.wording import ALERT
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    all_of,
    call,
    constant,
    joined,
    quoted,
    whole,
)

_ON_A_MAP = 'raw("CurrentMap") != ""'
_TOTAL = re.compile(r"(Sum|Count|Max|Min)(|Stack|Mat|Location|Zone|Map|Range|RangePx|Attach)")
# The arguments that each may take: a property, a filter, a map, a location or zone, an
# attachment, the nearest and the maximum range, or either a map or a property.
_FORMS = {
    "Sum": "pf,pfm",
    "Count": "f,fm",
    **dict.fromkeys(("SumStack", "SumMat"), "p,pf"),
    **dict.fromkeys(("CountStack", "CountMat"), ",p,f,pf"),
    **dict.fromkeys(("SumLocation", "SumZone"), "p,pf,plm,plmf"),
    **dict.fromkeys(("CountLocation", "CountZone"), ",p,f,lm,pf,lmp,lmf,lmpf"),
    "SumMap": "p,pm,pf,pmf",
    "CountMap": ",e,f,mp,ef,mpf",
    "SumRange": "nxp,nxpf",
    "CountRange": "nx,nxp,nxf,nxpf",
    "SumAttach": "ap,apf",
    "CountAttach": "ap,af,apf",
}
_FIELDS = {
    "Math.PI": "3.141592653589793",
    "Integer.MAX_VALUE": "2147483647",
    "Integer.MIN_VALUE": "(-2147483647 - 1)",
}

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
    ("indexOf", 2): "(contains(substring({0}, {2}), text({1})) ? "
    "index_of(substring({0}, {2}), text({1})) + ({2}) : -1)",
    ("split", 1): 'split(replace_all({0}, text({1}), "\\n"), "\\n")',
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
    ("Math.signum", 1): "(({0}) > 0 ? 1.0 : ({0}) < 0 ? -1.0 : 0.0)",
    ("Math.hypot", 2): "sqrt(pow({0}, 2) + pow({1}, 2))",
    ("Math.floorDiv", 2): "floor(1.0 * ({0}) / ({1}))",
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
    @property
    def everywhere(self) -> str: ...

    @property
    def is_wording(self) -> bool: ...

    def write(self, node: Syntax) -> str: ...
    def text(self, node: Syntax) -> str: ...
    def is_filter(self, node: Syntax) -> bool: ...
    def filter(self, node: Syntax) -> str | None: ...


def method(name: str, receiver: str, arguments: Sequence[str]) -> str:
    if (pattern := _METHODS.get((name, len(arguments)))) is None:
        raise Untranslatable
    return f"({pattern.format(receiver, *arguments)})"


def field_of(name: str) -> str:
    if name not in _FIELDS:
        raise Untranslatable
    return _FIELDS[name]


def function(java: Translator, name: str, arguments: Sequence[Syntax]) -> str:
    if pattern := _FUNCTIONS.get((name, len(arguments))):
        return pattern.format(*map(java.write, arguments))
    if found := _TOTAL.fullmatch(name):
        return _total(java, found[1], found[2], arguments)
    match name, arguments:
        case "Range" | "RangePx", _:
            return _range(java, name == "RangePx", arguments)
        case "GetAttachProperty", [attachment, what, *which] if len(which) < 2:
            return _attached_property(java, attachment, what, *which)
        case "Alert", [words, *_]:  # Only a report can pass it on.
            return joined([quoted(ALERT), java.text(words)]) if java.is_wording else EMPTY
        case "String.format", [form, *values]:
            return _formatted(java.text(form), [*map(java.write, values)])
    return _property(java.subject, name, [*map(java.text, arguments)])


def _formatted(form: str, values: list[str]) -> str:
    """Fill in `%s`, `%d` and such as `%02d`."""
    words, *others = re.split(r"(%s|%d|%0[1-9]d)", constant(form) or "%")
    if len(others) != 2 * len(values) or "%" in "".join([words, *others[1::2]]):
        raise Untranslatable
    parts = [quoted(words)]
    for code, after, value in zip(others[::2], others[1::2], values, strict=True):
        if len(code) > 2:
            zeros = quoted("0" * int(code[2]))
            parts.append(f"substring({zeros}, min({code[2]}, length({value})))")
        parts += f"text({value})", quoted(after)
    return joined(parts)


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


def _attached_property(
    java: Translator, name: Syntax, what: Syntax, which: Syntax | None = None
) -> str:
    pieces = attached(java.text(name))
    if which is None or java.is_filter(which):
        chosen = call("first", pieces, (which and java.filter(which)) or "")
    else:
        wanted = java.text(which)
        by_name = f'first({pieces}, raw("BasicName") == {of_sender(wanted)})'
        chosen = f"(is_int({wanted}) ? {pieces}[int({wanted}) - 1] : {by_name})"
    return f"try(get({java.text(what)}, {chosen}))"


def _range(java: Translator, in_pixels: bool, arguments: Sequence[Syntax]) -> str:
    me = java.subject or "@self"
    if len(arguments) == 1 or (len(arguments) == 2 and java.is_filter(arguments[1])):
        test = all_of("@map == @source.@map", *map(java.filter, arguments[1:]))
        other = f"first({attached(java.text(arguments[0]))}, {test})"
        gap = distance(in_pixels, "@map", "@x", "@y", f"{other}.@x", f"{other}.@y")
        return f"(exists({other}) ? {gap} : 0)"
    values = [*map(java.write, arguments)]
    if len(values) == 2:
        values = [f"{me}.@x", f"{me}.@y", *values]
    if len(values) not in (4, 5):
        raise Untranslatable
    zone = own.map_id(f"text({values[4]})") if len(values) == 5 else f"{me}.@map"
    return distance(in_pixels, zone, *(f"({each})" for each in values[:4]))


def _total(java: Translator, verb: str, among: str, arguments: Sequence[Syntax]) -> str:
    forms = _FORMS.get(("Count" if verb == "Count" else "Sum") + among.removesuffix("Px"), "")
    fitting = [form for form in forms.split(",") if len(form) == len(arguments)]
    if not fitting:
        raise Untranslatable
    # Vassal tells a filter from its other arguments by its opening brace.
    form = fitting[-1 if arguments and java.is_filter(arguments[-1]) else 0]
    given = dict(zip(form, arguments, strict=True))
    test = java.filter(given.pop("f")) if "f" in given else None
    texts = {role: java.text(each) for role, each in given.items()}
    if either := texts.get("e"):
        there = _summed(verb, own.on_named_map(either), EMPTY, test)
        return f'({own.map_id(either)} != "" ? {there} : {_summed(verb, own.HERE, either, test)})'
    pieces, place = _among(java, among, texts)
    return _summed(verb, pieces, texts.get("p", EMPTY), place, test)


def _among(java: Translator, among: str, texts: dict[str, str]) -> tuple[str, str | None]:
    on_map = own.on_named_map(texts["m"]) if texts.get("m", EMPTY) != EMPTY else own.HERE
    match among:
        case "":
            return on_map if "m" in texts else java.everywhere, _ON_A_MAP
        case "Stack" | "Mat":
            return own.STACK if among == "Stack" else own.LOAD, None
        case "Attach":
            return attached(texts["a"]), None
        case "Range" | "RangePx":
            gap = distance(among == "RangePx", "@map", "@source.@x", "@source.@y", "@x", "@y")
            nearest, farthest = (f"try(int({of_sender(texts[role])}), 0)" for role in "nx")
            return own.HERE, f"{gap} >= {nearest} && {gap} <= max({nearest}, {farthest})"
        case "Location" | "Zone":
            name = quoted("LocationName" if among == "Location" else "CurrentZone")
            wanted = of_sender(texts["l"]) if "l" in texts else f"raw({name}, @source)"
            return on_map, f"raw({name}) == {wanted}"
    return on_map, None


def of_sender(value: str) -> str:
    """Return a value of the sender's for use in a test, whose subject is another piece."""
    return value if re.fullmatch(r'"[^"]*"|@sent\d+', value) else f"collect([@source], {value})[0]"


def _summed(verb: str, pieces: str, what: str, *tests: str | None) -> str:
    value = f"raw({of_sender(what)})"
    if verb == "Count":
        test = all_of(*tests, None if what == EMPTY else f'{value} != ""')
        return call("count", pieces, test or "")
    test, number = all_of(*tests), whole(value)
    pieces = f"where({pieces}, {test})" if test else pieces
    if verb == "Sum":
        return f"sum({pieces}, {number})"
    return f"int({verb.lower()}(collect({pieces}, {number})))"
