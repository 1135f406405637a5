"""The palette, and the motifs that several pictures share."""

from math import cos, radians, sin
from typing import NamedTuple

from tapete.engine.games.beltrain.drawing.svg import at, disc, document, line, rect, ring, shape

IVORY = "#fbf3df"
SAND = "#e6d5ae"
BRASS = "#d9a945"
TIMBER = "#7a5638"
SLATE = "#56657a"
NIGHT = "#232b3b"


class Ink(NamedTuple):
    """One of the game's colours, and the shape that stands for it (about 20 across)."""

    main: str
    dark: str
    light: str
    pale: str
    outline: str


_CIRCLE = "M-9 0A9 9 0 0 1 9 0A9 9 0 0 1-9 0Z"
INKS = {
    "red": Ink("#cf3b2c", "#8e2219", "#dd5a45", "#f8d9c8", _CIRCLE),
    "green": Ink("#2b8a4e", "#175733", "#47a065", "#d9ebc8", "M0-11.5L11 7.5H-11Z"),
    "yellow": Ink("#f2b71c", "#8f6200", "#f8cd52", "#fcedb8", "M0-11.5L10.5 0L0 11.5L-10.5 0Z"),
    "blue": Ink("#2768b8", "#173f75", "#4482cb", "#d2e4f1", "M-8-8H8V8H-8Z"),
}

# The colours of the seat badges in the client, so that a train matches its player.
LIVERIES = ("#f28c38", "#b48cf2", "#45cfc6", "#f78fc0", "#e9e4d6", "#b5d94c", "#c79a6b", "#9fb4c7")

_DIGITS = {
    1: "M-3-4L1-7V7",
    2: "M-4-4C-3-8.5 4.5-8 4-3C3.7 0-2 3-4 7H4.5",
    3: "M-4-7H4L-.5-1.5C6-1.5 5.5 7 0 7Q-3 7-4.3 5",
    4: "M2.5 7V-7L-5 3.5H5",
    5: "M4-7H-3L-3.6-1C6-4 6 7 0 7Q-3 7-4.2 5",
    6: "M2-7Q-4.3-3-4.3 2.7C-4.3 8.5 4.3 8.5 4.3 2.7C4.3-2-2-3-4 1",
    7: "M-4.5-7H4.5L-1.5 7",
    8: "M0-.8C-5-1-5-7 0-7C5-7 5-1 0-.8C-6-.5-6 7 0 7C6 7 6-.5 0-.8",
}
_PIPS = ("4", "26", "246", "0268", "02468", "023568")


def digit(number: int, ink: str) -> str:
    """A numeral 14 high, in strokes, so that it needs no font."""
    return line(_DIGITS[number], ink, 3)


def pips(count: int, ink: str) -> str:
    """The spots of a die 48 across."""
    cells = (divmod(int(cell), 3) for cell in _PIPS[count - 1])
    return "".join(disc(12 * column - 12, 12 * row - 12, 4.6, ink) for row, column in cells)


def symbol(colour: str, fill: str = "", edge: str = "") -> str:
    ink = INKS[colour]
    return line(ink.outline, edge or fill or ink.main, 1.5, fill or ink.main)


def emblem(colour: str, number: int) -> str:
    """What a station and its title share: the colour's shape, with the number in it."""
    drop = 1.3 if colour == "green" else 0
    return symbol(colour, IVORY) + at(0, drop, digit(number, NIGHT), scale=0.64)


def coin(sign: str) -> str:
    """A token of any colour, gained (`+`) or lost (`-`)."""
    strokes = "M-7 0H7" + ("M0-7V7" if sign == "+" else "")
    return (
        disc(0, 0, 17, NIGHT)
        + disc(0, 0, 15, IVORY)
        + ring(0, 0, 12.4, BRASS, 1.6)
        + line(strokes, NIGHT, 4.5)
    )


def rays(x: float, y: float, box: tuple[float, float, float, float], fill: str) -> str:
    """A sunburst from a point to the edges of a box: left, top, right, bottom."""
    left, top, right, bottom = box

    def edge(degrees: float) -> str:
        dx, dy = cos(radians(degrees)), sin(radians(degrees))
        reach = min(((right if dx > 0 else left) - x) / dx, ((bottom if dy > 0 else top) - y) / dy)
        return f"{x + dx * reach:.0f} {y + dy * reach:.0f}"

    wedges = (f"M{x:g} {y:g}L{edge(a)}L{edge(a + 6)}L{edge(a + 12)}Z" for a in range(-91, 269, 24))
    return shape("".join(wedges), fill)


def cloud(x: float, y: float, fill: str, scale: float = 1) -> str:
    puffs = "M-16 0C-16-7-9-9-6-7C-4-15 8-15 9-6C14-8 18-4 17 0Z"
    return at(x, y, shape(puffs, fill), scale=scale)


def pine(x: float, y: float, fill: str, scale: float = 1) -> str:
    boughs = "M0-30L6-18H3L9-5H1.5V0H-1.5V-5H-9L-3-18H-6Z"
    return at(x, y, shape(boughs, fill), scale=scale)


def arch(x: float, base: float, width: float, height: float, fill: str) -> str:
    """A round-headed door or window, centred on `x`."""
    r = width / 2
    return shape(
        f"M{x - r:g} {base:g}v{r - height:g}a{r:g} {r:g} 0 0 1 {width:g} 0V{base:g}Z", fill
    )


def locomotive(livery: str) -> str:
    """An engine 60 long and 42 high that faces right, from its top left corner."""
    body = "M4 6H27V15H43L41 5H51L49 15Q56 15 56 23V29L59 36H4Z"
    wheels = ((14, 35, 6), (32, 36, 5), (45, 36, 5))
    return (
        line(body, NIGHT, 2.4, livery)
        + rect(1, 2, 29, 5, NIGHT, 2.5)
        + rect(39.5, 3, 13, 3.5, NIGHT, 1.5)
        + line("M31 15C31 9 38 9 38 15Z", NIGHT, 1.8, BRASS)
        + line("M34 16V30M42 16V30", NIGHT, 1.2)
        + disc(51, 22, 2.6, IVORY)
        + rect(3, 30, 54, 4, NIGHT)
        + "".join(disc(x, y, r + 1, NIGHT) + ring(x, y, r - 2, IVORY, 1.4) for x, y, r in wheels)
    )


def card(sky: str, ground: str, *scene: str) -> str:
    """A poster on ivory stock. Its scene stands on y = 140, and its rails run off both edges."""
    sleepers = "".join(f"M{x} 146h6l-2 20h-6z" for x in range(5, 126, 14))
    return document(
        126,
        176,
        rect(0, 0, 126, 176, IVORY, 8),
        rect(5, 5, 116, 136, sky),
        *scene,
        rect(5, 140, 116, 31, ground),
        rect(0, 144, 126, 24, SAND),
        shape(sleepers, "#b8996a"),
        shape("M0 149H126v3H0zM0 159H126v3.5H0z", NIGHT),
    )
