"""A zone's condition as an expression and in words, and the properties that one can test."""

import re
from collections.abc import Iterable

from msgspec import Struct

from tapete.engine.automation.model import Behaviour
from tapete.engine.design.model import Comparison, Condition
from tapete.engine.table.components import Face, Text
from tapete.engine.texts import platform_texts

_WORDS = platform_texts("design")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MOST_VALUES = 200
_WITH_TOP = {
    "same": "{own} == {top}",
    "different": "{own} != {top}",
    "higher": "try(number({own}) > number({top}), false)",
    "lower": "try(number({own}) < number({top}), false)",
    "next": "try(number({own}) == number({top}) + 1, false)",
    "previous": "try(number({own}) == number({top}) - 1, false)",
}


class TraitValue(Struct):
    value: str
    label: Text


class Trait(Struct):
    """A property that some of a design's pieces have, with the values that occur."""

    name: str
    label: Text
    values: list[TraitValue]
    numeric: bool


def traits_of(faces: Iterable[Face]) -> list[Trait]:
    found: dict[str, dict[str, None]] = {}
    for face in faces:
        for name, value in face.markers.items():
            found.setdefault(name, {})[value] = None
    return [
        Trait(
            name,
            _label("property", name),
            [TraitValue(each, _label(name, each)) for each in list(values)[:_MOST_VALUES]],
            any(map(_NUMBER.fullmatch, values)),
        )
        for name, values in found.items()
    ]


def quoted(text: str) -> str:
    """Return the expression for a person's own text."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


def behaviour_of(condition: Condition) -> Behaviour:
    accepts = (" && " if condition.all else " || ").join(map(_expression, condition.tests))
    rule = {language: _sentence(condition, language) for language in _WORDS}
    return Behaviour(accepts=accepts, rule=rule)


def _expression(test: Comparison) -> str:
    own, top = f"raw({quoted(test.property)})", f"raw({quoted(test.property)}, @top)"
    if test.relation in ("is", "is-not"):
        return f"{own} {'==' if test.relation == 'is' else '!='} {quoted(test.value)}"
    compared = _WITH_TOP[test.relation].format(own=own, top=top)
    # Anything may follow a piece that lacks the property, such as a joker, but not the reverse.
    return f'(!exists(@top) || {top} == "" || {own} != "" && {compared})'


def _sentence(condition: Condition, language: str) -> str:
    words = _WORDS[language]
    clauses = (
        words[f"test.{test.relation}"].format(
            property=_label("property", test.property)[language],
            value=_label(test.property, test.value)[language],
        )
        for test in condition.tests
    )
    sentence = words["and" if condition.all else "or"].join(clauses)
    return sentence[0].upper() + sentence[1:]


def _label(group: str, name: str) -> dict[str, str]:
    """The built-in decks' properties and values have translations. A person's own stay as typed."""
    key = f"{group}.{name}" if group in ("property", "suit", "rank", "colour") else ""
    return {language: words.get(key, name) for language, words in _WORDS.items()}
