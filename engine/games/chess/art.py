"""Draws chessmen, draughtsmen and their board. A square is 100 across."""

from tapete.engine.games.drawing import (
    GOLD,
    INK,
    RED,
    at,
    circle,
    lettering,
    line,
    mirrored,
    path,
    rect,
)

SQUARE, BORDER = 100, 32
BOARD = 8 * SQUARE + 2 * BORDER

_IVORY = "#fbf3df"
# A side's body, and the details drawn on it.
_COLOURS = {"white": (_IVORY, INK), "black": ("#333846", "#d8d2c2")}
_BASE = "M-27 88V83Q-27 76-19 76H19Q27 76 27 83V88Z"
# Each man's shapes from back to front, and the lines on them. The middle is x = 0.
_MEN = {
    "pawn": (
        ("M-7 48Q-7 66-17 76H17Q7 66 7 48Z", "M-6 44A13 13 0 1 1 6 44Z", "M-13 44H13V51H-13Z"),
        "",
    ),
    "rook": (
        ("M-14 38L-18 76H18L14 38Z", "M-22 17H-12V25H-5V17H5V25H12V17H22V33L15 40H-15L-22 33Z"),
        "M-11 40H11M-13 69H13",
    ),
    "knight": (
        (
            "M-19 76C-19 61-5 57-3 44-8 50-14 49-18 54-22 60-32 55-30 47L-16 24-15 12-7 19"
            "L-2 11 2 20C22 23 26 50 22 76Z",
        ),
        "M-13 31L-11 30M-25 49V49.5M7 28C16 36 17 52 16 68",
    ),
    "bishop": (
        (
            "M-8 60Q-8 70-16 76H16Q8 70 8 60Z",
            "M0 19C-23 36-19 51-10 57H10C19 51 23 36 0 19Z",
            "M-15 57H15V63H-15Z",
            "M0 9A5 5 0 0 1 0 19 5 5 0 0 1 0 9Z",
        ),
        "M7 33L-1 44",
    ),
    "queen": (
        (
            "M-18 76L-21 60-32 29-17 47-16 21-6 44 0 16 6 44 16 21 17 47 32 29 21 60 18 76Z",
            *(
                f"M{x} {y}a4 4 0 0 1 0 8 4 4 0 0 1 0-8Z"
                for x, y in ((-32, 22), (-16, 14), (0, 9), (16, 14), (32, 22))
            ),
        ),
        "M-16 61Q0 56 16 61M-14 69Q0 65 14 69",
    ),
    "king": (
        (
            "M-3 7H3V13H9V19H3V30H-3V19H-9V13H-3Z",
            "M0 28C-13 28-9 44 0 54 9 44 13 28 0 28Z",
            "M-18 76L-19 62C-42 42-16 23 0 48 16 23 42 42 19 62L18 76Z",
        ),
        "M0 49V58M-15 62Q0 57 15 62M-14 69Q0 65 14 69",
    ),
}


def chessman(side: str, man: str) -> str:
    body, detail = _COLOURS[side]
    shapes, marks = _MEN[man]
    solid = (path(shape, body, INK, 2.8) for shape in (*shapes, _BASE))
    # A pale rim keeps the black men visible on baize.
    rim = (line(shape, "#eedcb5", 5.5) for shape in (*shapes, _BASE) if side == "black")
    return at(50, 2, *rim, *solid, line(f"{marks}M-17 76H17", detail, 2.4))


def draughtsman(side: str) -> str:
    body, detail = _COLOURS[side]
    rings = (circle(50, 49, radius, "none", detail, 1.5) for radius in (30, 21))
    return "".join((circle(50, 53, 39, INK), circle(50, 49, 38, body, INK, 2.8), *rings))


def crown() -> str:
    outline = "M-17 14L-23-13-10-2 0-19 10-2 23-13 17 14Z"
    return at(
        50, 48, path(outline, GOLD, INK, 2.4), circle(0, 5, 3, RED), mirrored(circle(10, 6, 2, RED))
    )


def board() -> str:
    dark = "".join(
        f"M{BORDER + file * SQUARE} {BORDER + row * SQUARE}h{SQUARE}v{SQUARE}h-{SQUARE}z"
        for row in range(8)
        for file in range(8)
        if (row + file) % 2
    )
    middles = [BORDER + SQUARE * (n + 0.5) for n in range(8)]
    near, far = BORDER / 2, BOARD - BORDER / 2
    # Two edges read the right way up from White's side, and two from Black's.
    labels = [
        at(x, y, lettering(name, "#eedcb5"), scale=0.55, turn=turn)
        for middle, file, rank in zip(middles, "ABCDEFGH", "87654321", strict=True)
        for turn, foot, side in ((0, far, near), (180, near, far))
        for x, y, name in ((middle, foot, file), (side, middle, rank))
    ]
    return "".join(
        (
            rect((0, 0, BOARD, BOARD), "#5b3a21", 12),
            rect((BORDER, BORDER, 8 * SQUARE, 8 * SQUARE), "#eedcb5"),
            path(dark, "#b0814f"),
            *labels,
        )
    )
