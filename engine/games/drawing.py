"""The few SVG shapes, colours and letters from which the built-in modules are drawn."""

from collections.abc import Sequence

INK = "#20242e"
PAPER = "#fffdf6"
EDGE = "#b9b2a0"
RED = "#c4242b"
BLUE = "#24508f"
GREEN = "#2c7a45"
GOLD = "#eab63e"
SKIN = "#f8dcbc"
WOOD = "#8a5a2f"

CARD_WIDTH, CARD_HEIGHT = 126, 176

# Letters are strokes in a box of 20 by 30, so that no picture depends on a font.
_LETTERS = {
    "0": "M10 0C2 0 1 8 1 15S2 30 10 30 19 22 19 15 18 0 10 0Z",
    "1": "M4 6L11 0V30",
    "2": "M1 7C2-2 19-3 19 8 19 16 2 21 1 30H20",
    "3": "M2 4C6-2 18-1 18 7 18 12 13 14 9 14 15 14 19 17 19 22 19 31 5 33 1 25",
    "4": "M15 30V0L0 21H21",
    "5": "M18 0H4L2 14C9 8 19 11 19 20 19 31 5 33 1 25",
    "6": "M17 3C9-4 1 3 1 17 1 35 19 33 19 20 19 9 4 9 1 18",
    "7": "M1 0H19C13 9 9 18 8 30",
    "8": "M10 14C-1 12 1 0 10 0S21 12 10 14C-3 16-1 30 10 30S23 16 10 14Z",
    "9": "M3 27C11 34 19 27 19 13 19-5 1-3 1 10 1 21 16 21 19 12",
    "A": "M0 30L10 0 20 30M4 21H16",
    "B": "M2 14H10C21 14 21 0 10 0H2V30H11C23 30 23 14 10 14",
    "C": "M19 5C13-4 1-1 1 15S13 34 19 25",
    "D": "M2 0H8C24 0 24 30 8 30H2Z",
    "E": "M18 0H3V30H18M3 15H15",
    "F": "M18 0H3V30M3 15H15",
    "G": "M19 5C13-4 1-1 1 15 1 34 19 33 19 22V17H11",
    "H": "M2 0V30M18 0V30M2 15H18",
    "J": "M16 0V21C16 33 2 32 1 23",
    "K": "M2 0V30M19 0L2 19M8 13L20 30",
    "Q": "M10 0C2 0 0 8 0 15S2 30 10 30 20 22 20 15 18 0 10 0ZM12 22L21 33",
}


def svg(width: float, height: float, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><g stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(parts)}</g></svg>"
    )


def path(outline: str, fill: str = "none", stroke: str | None = None, width: float = 1) -> str:
    return f'<path d="{outline}"{_paint(fill, stroke, width)}/>'


def line(outline: str, colour: str = INK, width: float = 1) -> str:
    return path(outline, "none", colour, width)


def circle(
    x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 1
) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}"{_paint(fill, stroke, width)}/>'


def rect(
    box: tuple[float, float, float, float],
    fill: str,
    corner: float = 0,
    stroke: str | None = None,
    width: float = 1,
) -> str:
    place = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*box)
    return f'<rect {place} rx="{corner:g}"{_paint(fill, stroke, width)}/>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Move the parts' origin to `x`, `y`, and scale and turn them about it."""
    transform = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    """Return the parts and their reflection in the line x = 0."""
    return "".join((*parts, '<g transform="scale(-1 1)">', *parts, "</g>"))


def both_ways(*parts: str) -> str:
    """Return the parts of a card, and the same again upside down."""
    return "".join(parts) + at(CARD_WIDTH, CARD_HEIGHT, *parts, turn=180)


def lettering(word: str, colour: str) -> str:
    """Return one or two characters, 30 high, centred on the origin."""
    strokes = [line(_LETTERS[letter], colour, 5) for letter in word]
    if len(strokes) == 1:
        return at(-10, -15, *strokes)
    return f'<g transform="scale(.8 1)">{at(-22, -15, strokes[0])}{at(-2, -15, strokes[1])}</g>'


def card(*parts: str) -> str:
    return rect((0.5, 0.5, CARD_WIDTH - 1, CARD_HEIGHT - 1), PAPER, 8, EDGE) + "".join(parts)


def card_back(colour: str) -> str:
    """Return a lattice with a rosette, the same either way up."""
    lattice = "".join(
        f"M{18 + 10 * column} {14 + 10 * row}l4 4-4 4-4-4z"
        for row in range(15)
        for column in range(10)
    )
    petals = (at(0, 0, path("M0-5Q8-14 0-24Q-8-14 0-5Z", GOLD), turn=45 * n) for n in range(8))
    return card(
        rect((6, 6, 114, 164), colour, 5),
        rect((10, 10, 106, 156), "none", 3, GOLD, 1.2),
        f'<path d="{lattice}" fill="{PAPER}" fill-opacity=".2"/>',
        at(63, 88, circle(0, 0, 32, colour), circle(0, 0, 28, "none", GOLD, 1.5), *petals),
        circle(63, 88, 3, PAPER),
    )


def cover(*parts: str) -> str:
    return svg(
        360, 240, rect((0, 0, 360, 240), "#14493a"), circle(180, 130, 150, "#1a5745"), *parts
    )


def fanned(cards: Sequence[str]) -> str:
    """Return a cover that shows these cards as a hand."""
    middle = (len(cards) - 1) / 2
    return cover(
        *(
            at(180, 300, at(-63, -304, each), scale=0.9, turn=13 * (n - middle))
            for n, each in enumerate(cards)
        )
    )


def _paint(fill: str, stroke: str | None, width: float) -> str:
    return f' fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else "")
