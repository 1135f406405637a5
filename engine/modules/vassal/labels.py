"""Turns the text label trait into a picture of words."""

import cmath
import math
from typing import NamedTuple

from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.properties import ADD, ASK, SET, Properties, property_named
from tapete.engine.modules.vassal.sequences import Fields, clamp, number_or, to_colour
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.table.components import Box, MenuItem, Picture

MAX_READINGS = 41
# The font is the browser's, so a label's size is an estimate, in units of the font's size.
_LETTER_WIDTH = 0.6
_LINE_HEIGHT = 1.2
_ROOM_TO_WRITE = 3
_SHARES = {"l": -0.5, "t": -0.5, "r": 0.5, "b": 0.5}


class Readings(NamedTuple):
    """All that a label can say, which makes it a layer with a level for each."""

    values: list[str]
    current: int
    menu: list[MenuItem]
    loops: bool


def label_picture(trait: Trait, words: str, width: float, height: float) -> Picture:
    """Place the words on a piece of this size."""
    fields = trait.fields
    size = clamp(fields.number(3, 10), 1, 1000)
    lines = words.split("\n")
    own_width = (max(map(len, lines)) or _ROOM_TO_WRITE) * size * _LETTER_WIDTH
    own_height = len(lines) * size * _LINE_HEIGHT

    def share(index: int, default: str) -> float:
        return _SHARES.get(fields.text(index) or default, 0)

    x = share(8, "c") * width + fields.number(9) - share(11, "c") * own_width
    y = share(6, "t") * height + fields.number(7) - share(10, "b") * own_height
    # Vassal turns a label about the centre of the piece, not about its own.
    degrees = fields.number(15) % 360
    middle = complex(x, y) * cmath.rect(1, math.radians(degrees))
    corner = middle - complex(own_width, own_height) / 2
    return Picture(
        Box(*(round(value, 1) for value in (corner.real, corner.imag, own_width, own_height))),
        text=words,
        colour=to_colour(fields.text(5)) or "#000000",
        background=to_colour(fields.text(4)),
        rotation=degrees,
        size=size,
    )


def editing_command(label: Trait, properties: Properties) -> str:
    """Return the name of the command that rewrites a label, if it has one.

    A label that only shows a changeable property is rewritten in that property's place.
    """
    fields = label.fields
    if fields.has_key(1) and (name := plain(fields.text(2, "Change Label"))):
        return name
    if (shown := _shown_property(label, properties)) is None:
        return ""
    prompts = (change.name for change in properties.changes(shown) if change.kind == ASK)
    return next(prompts, f"{plain(shown)}…")


def readings(label: Trait, properties: Properties) -> Readings | None:
    """Return None unless the label shows a property to which commands give a few values."""
    shown = _shown_property(label, properties)
    changes = properties.changes(shown)
    if shown is None or not changes or any(each.kind not in (SET, ADD) for each in changes):
        return None
    limits = Fields(properties.changeable[shown].fields.text(2), ",")
    counts = any(each.kind == ADD for each in changes)
    numbers = range(int(limits.number(1)), int(limits.number(2)) + 1) if counts else range(0)
    if len(numbers) > MAX_READINGS or len(changes) > MAX_READINGS:
        return None
    constants = [each.value for each in changes if each.kind == SET]
    values = list(dict.fromkeys([*map(str, numbers), properties.value(shown), *constants]))
    items = [
        MenuItem(name, "layer", to=values.index(value))
        if kind == SET
        else MenuItem(name, "layer", by=int(number_or(value, 1)))
        for name, kind, value in changes
        if value
    ]
    return Readings(values, values.index(properties.value(shown)), items, limits.flag(3))


def _shown_property(label: Trait, properties: Properties) -> str | None:
    shown = property_named(label.state) if label.state.startswith(("$", "{")) else None
    return shown if shown in properties.changeable else None
