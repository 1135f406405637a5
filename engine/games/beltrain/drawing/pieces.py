"""Everything that is not a route card."""

from tapete.engine.games.beltrain.drawing.motifs import (
    INKS,
    IVORY,
    LIVERIES,
    NIGHT,
    SAND,
    TIMBER,
    digit,
    locomotive,
    pips,
    symbol,
)
from tapete.engine.games.beltrain.drawing.svg import at, disc, document, line, rect, ring, shape


def _mark(colour: str) -> str:
    """The ink that shows best on a colour."""
    return NIGHT if colour == "yellow" else IVORY


def title(colour: str, number: int) -> str:
    ink = INKS[colour]
    return document(
        90,
        60,
        rect(0, 0, 90, 60, IVORY, 6),
        rect(3, 3, 84, 54, ink.main, 3),
        line("M12 7H78Q78 12 83 12V48Q78 48 78 53H12Q12 48 7 48V12Q12 12 12 7Z", ink.pale, 1.2),
        at(30, 31 if colour == "green" else 30, symbol(colour, _mark(colour)), scale=1.4),
        at(64, 30, digit(number, _mark(colour)), scale=2.1),
    )


def token(colour: str) -> str:
    ink = INKS[colour]
    return document(
        40,
        40,
        disc(20, 20, 20, IVORY),
        disc(20, 20, 18.4, ink.dark),
        disc(20, 20, 16.6, ink.main),
        ring(20, 20, 14.6, ink.light, 1),
        at(20, 20, symbol(colour, _mark(colour)), scale=0.88),
    )


def goods(colour: str) -> str:
    return document(
        32,
        32,
        rect(0, 0, 32, 32, TIMBER, 3),
        rect(3, 3, 26, 26, SAND),
        shape("M3 11H29v1H3zM3 20H29v1H3z", "#c4ab7a"),
        at(16, 17 if colour == "green" else 16, symbol(colour, edge=INKS[colour].dark), scale=0.95),
    )


def train(seat: int) -> str:
    number = at(15.5, 18.5, digit(seat + 1, NIGHT), scale=1.05)
    return document(60, 42, locomotive(LIVERIES[seat]), number)


def die(count: int) -> str:
    sides = rect(0, 0, 48, 48, NIGHT, 10) + rect(1, 1, 46, 46, SAND, 9)
    return document(48, 48, sides, rect(1, 1, 46, 43, IVORY, 9), at(24, 23, pips(count, NIGHT)))
