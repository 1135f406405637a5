"""A guess at the values with which a piece starts, for its name and the size of its labels."""

import re
from collections import ChainMap
from collections.abc import Mapping

from tapete.engine.modules.vassal.scripts.expressions import is_java
from tapete.engine.modules.vassal.sequences import split
from tapete.engine.modules.vassal.traits import Traits

MAX_VALUE = 500

_REFERENCE = re.compile(r"\$([^$\n]{1,100})\$")
_CONSTANT = re.compile(r'\{\s*(?:"([^"]*)"|(-?\d+))\s*\}')
# `{Name}`, or `{… ? … : Name}`, whose last branch is as a rule the ordinary case.
_VARIABLE = re.compile(r"\{(?:[^?]*\?.*:)?\s*([^\W\d]\w*)\s*\}")
_MOUSE_OVER = "DrawingMouseoverIndex"
"""It is 2 while Vassal draws an enlarged piece, and otherwise 1."""


def property_named(text: str) -> str | None:
    """Return the property for which `Name`, `$Name$` or `{Name}` stands."""
    if not is_java(text):
        return text.strip().strip("$")
    found = _VARIABLE.fullmatch(text.strip()[:MAX_VALUE])
    return found[1] if found else None


class Properties:
    def __init__(self, traits: Traits, name: str, module_wide: Mapping[str, str]) -> None:
        self.markers: dict[str, str] = {}
        self._changing: dict[str, str] = {}
        # From the inside out, because an outer trait hides an inner one of the same name.
        for trait in reversed(traits):
            if trait.kind == "mark":
                names = split(trait.type.removeprefix("mark;"), ",")
                self.markers |= zip(names, split(trait.state, ","), strict=False)
            elif trait.kind in ("PROP", "calcProp"):
                self._changing[trait.fields.text(1)] = trait.state
        fixed = dict.fromkeys(("BasicName", "PieceName", "pieceName"), name) | {_MOUSE_OVER: "1"}
        self._values = ChainMap(self._changing, self.markers, fixed)
        self._module_wide = module_wide

    def value(self, name: str | None) -> str:
        return self._values.get(name or "", self._module_wide.get(name or "", ""))[:MAX_VALUE]

    def is_fixed(self, text: str) -> bool:
        """Whether it names a property that never changes."""
        name = None if "?" in text else property_named(text)
        return name not in self._changing and (name in self.markers or name == _MOUSE_OVER)

    def fill(self, text: str) -> str:
        """Return the text with its `$Name$`s filled in. A real expression yields nothing."""
        text = text[: MAX_VALUE * 4]
        if not is_java(text):
            return _REFERENCE.sub(lambda found: self.value(found[1]), text)
        if constant := _CONSTANT.fullmatch(text):
            return constant[1] or constant[2] or ""
        return self.value(property_named(text))
