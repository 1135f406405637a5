"""Where everything lies on the board, and its pictures."""

from collections.abc import Iterator

from tapete.engine.games.backgammon.board import BAR, OPENING
from tapete.engine.games.discs import disc
from tapete.engine.games.drawing import GOLD, INK, at, circle, cover, line, path, rect, svg
from tapete.engine.kit import parts
from tapete.engine.table.components import Box

COLUMN, POINT, RIM, EDGE, GAP = 50, 240, 26, 7, 58
WIDTH, HEIGHT = 14 * COLUMN + 3 * EDGE, 2 * (POINT + RIM) + GAP
BAR_X, TRAY_X = EDGE + 6 * COLUMN, WIDTH - EDGE - COLUMN
TOP, BOTTOM = RIM, HEIGHT - RIM - POINT
"""Where the upper and the lower points begin, from the top."""
NUMERALS = "#f3dfb2"

_WALNUT, _GRAIN, _SHADE, _FIELD = "#55331d", "#643d23", "#2e1a0e", "#cfa468"


def point_box(number: int) -> Box:
    """White's home, points 1 to 6, is at the lower right."""
    column = 12 - number if number <= 12 else number - 13
    x = EDGE + COLUMN * (column + (column >= 6))
    return Box(x, BOTTOM if number <= 12 else TOP, COLUMN, POINT)


def _point(number: int) -> str:
    box = point_box(number)
    base, tip = (box.y + POINT, box.y + 8) if number <= 12 else (box.y, box.y + POINT - 8)
    light, dark = ("#9c2f2a", "#85241f") if number % 2 else ("#f4e4bf", "#e6d1a3")
    middle = box.x + COLUMN / 2
    whole = path(f"M{box.x + 1} {base}L{middle} {tip}L{box.x + COLUMN - 1} {base}Z", light, _GRAIN)
    return whole + path(f"M{middle} {base}V{tip}L{box.x + COLUMN - 1.5} {base}Z", dark)


def _half(x: float) -> Iterator[str]:
    box = (x, RIM, 6 * COLUMN, HEIGHT - 2 * RIM)
    yield rect(box, _FIELD, 2, _SHADE, 3)
    grain = (f"M{x + n} {RIM + 3}q{n % 11 - 5} 260 0 {box[3] - 6}" for n in range(9, 296, 13))
    yield line("".join(grain), "#c69a5d", 1.5)
    inlay = line("M-118 0H-34M34 0H118", "#a87c43", 2), path("M-26 0L0-13 26 0 0 13Z", "#a87c43")
    yield at(x + 3 * COLUMN, HEIGHT / 2, *inlay, path("M-13 0L0-6 13 0 0 6Z", "#f4e4bf"))


def _board() -> str:
    hinge = rect((-9, -20, 18, 40), "#c79a3d", 3, _SHADE) + line("M0-20V20", _SHADE, 1.5)
    middle = BAR_X + COLUMN / 2
    return "".join(
        (
            rect((0, 0, WIDTH, HEIGHT), _WALNUT, 14),
            rect((2, 2, WIDTH - 4, HEIGHT - 4), "none", 12, "#80542f", 2),
            rect((BAR_X + 5, 4, COLUMN - 10, HEIGHT - 8), _GRAIN),
            line(f"M{middle} 2V{HEIGHT - 2}", _SHADE, 2),
            *(at(middle, y, hinge) for y in (HEIGHT * 0.22, HEIGHT * 0.78)),
            *_half(EDGE),
            *_half(BAR_X + COLUMN),
            *map(_point, range(1, BAR)),
            *(rect((TRAY_X, y, COLUMN, POINT), _SHADE, 6, "#80542f", 1.5) for y in (TOP, BOTTOM)),
        )
    )


def _opening_men() -> Iterator[str]:
    for point, count in OPENING.items():
        for side, number in (("white", point), ("black", BAR - point)):
            box = point_box(number)
            for place in range(count):
                along = 24 + 48 * place
                y = box.y + (POINT - along if number <= 12 else along)
                yield at(box.x + COLUMN / 2, y, disc(side), scale=0.48)


_WAY = "M610 205H130Q85 205 85 250V340Q85 385 130 385H625M600 362L628 385 600 408"
_DICE = (
    at(x, y, parts.DIE_PICTURES[f"die-{pips}.svg"], scale=0.8, turn=turn)
    for x, y, pips, turn in ((212, 78, 6, -14), (284, 66, 5, 17))
)
PICTURES = {
    **parts.DIE_PICTURES,
    **{f"{side}.svg": svg(100, 100, at(50, 50, disc(side))) for side in ("white", "black")},
    # An upright phone stretches the board.
    "board.svg": svg(WIDTH, HEIGHT, _board()).replace(" ", ' preserveAspectRatio="none" ', 1),
    "way.svg": svg(
        WIDTH,
        HEIGHT,
        _board(),
        *_opening_men(),
        line(_WAY, INK, 15),
        line(_WAY, GOLD, 9),
        circle(610, 205, 12, GOLD, INK, 3),
    ),
    "cover.svg": cover(at(-68, -118, _board(), *_opening_men(), scale=0.62), *_DICE),
}
