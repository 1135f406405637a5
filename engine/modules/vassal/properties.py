"""The values that a piece's properties have at the start. No expression is ever run."""

import re
from collections import ChainMap
from collections.abc import Mapping
from typing import NamedTuple

from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.modules.vassal.traits import Trait, Traits

MAX_VALUE = 500
SET, ADD, ASK = "P", "I", "R"

_REFERENCE = re.compile(r"\$([^$\n]{1,100})\$")
_CONSTANT = re.compile(r'\{\s*(?:"([^"]*)"|(-?\d+))\s*\}')
# `{Name}`, or `{… ? … : Name}`, whose last branch is as a rule the ordinary case.
_VARIABLE = re.compile(r"\{(?:[^?]*\?.*:)?\s*([^\W\d]\w*)\s*\}")


def is_expression(text: str) -> bool:
    return text.startswith("{") and text.endswith("}")


def needs_running(text: str) -> bool:
    """Whether it is an expression other than a constant or the name of a property."""
    is_simple = _CONSTANT.fullmatch(text) or ("?" not in text and property_named(text))
    return is_expression(text) and not is_simple


def property_named(text: str) -> str | None:
    """Return the property for which `Name`, `$Name$` or `{Name}` stands."""
    if not is_expression(text):
        return text.strip("$")
    found = _VARIABLE.fullmatch(text[:MAX_VALUE])
    return found[1] if found else None


class Change(NamedTuple):
    """A menu entry that sets a property to `value`, adds that to it, or asks the player."""

    name: str
    kind: str
    value: str


class Properties:
    def __init__(self, traits: Traits, name: str, module_wide: Mapping[str, str]) -> None:
        self.markers: dict[str, str] = {}
        self.changeable: dict[str, Trait] = {}
        # From the inside out, because an outer trait hides an inner one of the same name.
        for trait in reversed(traits):
            if trait.kind == "mark":
                names = split(trait.type.removeprefix("mark;"), ",")
                self.markers |= zip(names, split(trait.state, ","), strict=False)
            elif trait.kind == "PROP":
                self.changeable[trait.fields.text(1)] = trait
        names_itself = dict.fromkeys(("BasicName", "PieceName", "pieceName"), name)
        current = {key: trait.state for key, trait in self.changeable.items()}
        self._values = ChainMap(current, self.markers, names_itself)
        self._module_wide = module_wide

    def value(self, name: str | None) -> str:
        return self._values.get(name or "", self._module_wide.get(name or "", ""))[:MAX_VALUE]

    def changes(self, name: str | None) -> list[Change]:
        """Return the menu entries of a changeable property. Each is written `name:key:change`."""
        if name is None or name not in self.changeable:
            return []
        commands = (Fields(each, ":") for each in self.changeable[name].fields.array(3))
        named = [(plain(each.text(0)), Fields(each.text(2), ",")) for each in commands]
        return [Change(words, how.text(0), self.fill(how.text(1))) for words, how in named if words]

    def fill(self, text: str) -> str:
        """Return the text with its `$Name$`s filled in. A real expression yields nothing."""
        text = text[: MAX_VALUE * 4]
        if not is_expression(text):
            return _REFERENCE.sub(lambda found: self.value(found[1]), text)
        if constant := _CONSTANT.fullmatch(text):
            return constant[1] or constant[2] or ""
        return self.value(property_named(text))
