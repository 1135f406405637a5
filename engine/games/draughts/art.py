"""The pictures of draughts."""

from collections.abc import Iterable, Mapping

from tapete.engine.games.discs import disc
from tapete.engine.games.draughts.state import KINGS, MEN, SIDES
from tapete.engine.games.drawing import GOLD, INK, at, cover, line, path, rect, svg

SQUARE, RIM = 100, 36
WIDTH = 8 * SQUARE + 2 * RIM
LETTERS = "#f3dfb2"

_PIECES = {
    face: disc(side, crowned=faces is KINGS)
    for faces in (MEN, KINGS)
    for side, face in zip(SIDES, faces, strict=True)
}


def _squares(columns: int, rows: int) -> str:
    """Return maple and walnut squares, their grain crosswise. The lower left one is dark."""
    cells = [
        (c * SQUARE, (rows - 1 - r) * SQUARE, (c + r) % 2)
        for r in range(rows)
        for c in range(columns)
    ]

    def grain(is_light: int) -> str:
        return "".join(
            f"M{x + 2} {y + n}q48 {bend} 96 0" if is_light else f"M{x + n} {y + 2}q{bend} 48 0 96"
            for x, y, shade in cells
            if shade == is_light
            for n in range(12 + (x + 3 * y) % 7, 94, 19)
            for bend in [(x + y + n) % 13 - 6]
        )

    dark = "".join(f"M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z" for x, y, light in cells if not light)
    return "".join(
        (
            rect((0, 0, columns * SQUARE, rows * SQUARE), "#efd9a8"),
            line(grain(1), "#e7ce98", 2),
            path(dark, "#a4683a"),
            line(grain(0), "#9a5f33", 2),
        )
    )


def _board() -> str:
    return "".join(
        (
            rect((0, 0, WIDTH, WIDTH), "#55331d", 16),
            rect((2, 2, WIDTH - 4, WIDTH - 4), "none", 14, "#80542f", 2.5),
            at(RIM, RIM, _squares(8, 8)),
            rect((RIM - 1, RIM - 1, 8 * SQUARE + 2, 8 * SQUARE + 2), "none", 0, "#c79a3d", 3),
        )
    )


def _scene(
    columns: int, rows: int, pieces: Mapping[tuple[int, int], str], arrows: Iterable[str] = ()
) -> str:
    """Return part of a board. A piece's column and row count from the upper left."""
    placed = (
        at(SQUARE * (column + 0.5), SQUARE * (row + 0.5), _PIECES[face], scale=0.88)
        for (column, row), face in pieces.items()
    )
    drawn = (line(each, INK, 12) + line(each, GOLD, 7) for each in arrows)
    return "".join((_squares(columns, rows), *placed, *drawn))


_BLACK, _WHITE = MEN
_MOVES = _scene(
    7,
    3,
    {(1, 1): _BLACK, (5, 1): KINGS[0]},
    (
        "M115 115L55 55M55 80V55H80M185 115L245 55M245 80V55H220",
        "M515 115L455 55M455 80V55H480M585 115L645 55M645 80V55H620",
        "M515 185L455 245M455 220V245H480M585 185L645 245M645 220V245H620",
    ),
)
_JUMPS = _scene(
    7,
    5,
    {(2, 4): _BLACK, (3, 3): _WHITE, (3, 1): _WHITE},
    (
        "M255 405Q280 260 440 250M420 232L442 250 422 270",
        "M455 230Q440 60 262 50M282 32L260 50 280 70",
    ),
)
_COVER = {(0, 0): _WHITE, (2, 0): KINGS[1], (1, 1): KINGS[0], (3, 1): _WHITE, (2, 2): _BLACK}
PICTURES = {
    **{f"{face}.svg": svg(100, 100, at(50, 50, piece)) for face, piece in _PIECES.items()},
    "board.svg": svg(WIDTH, WIDTH, _board()),
    "moves.svg": svg(420, 180, at(0, 0, _MOVES, scale=0.6)),
    "jumps.svg": svg(420, 300, at(0, 0, _JUMPS, scale=0.6)),
    "cover.svg": cover(at(0, -15, _scene(4, 3, _COVER), scale=0.9)),
}
