"""Turns the text label trait into a picture of words."""

import cmath
import math

from tapete.engine.modules.vassal.sequences import clamp, to_colour
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.table.components import Box, Picture

# The font is the browser's, so a label's size is an estimate, in units of the font's size.
_LETTER_WIDTH = 0.6
_LINE_HEIGHT = 1.2
_ROOM_TO_WRITE = 3
_SHARES = {"l": -0.5, "t": -0.5, "r": 0.5, "b": 0.5}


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
