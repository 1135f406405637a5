"""The heads on court cards. Each is centred on the origin, and its face is 20 wide."""

from tapete.engine.games.drawing import (
    GOLD,
    INK,
    PAPER,
    RED,
    SKIN,
    WOOD,
    circle,
    line,
    mirrored,
    path,
)

_FACE = path("M-10-8H10V2C10 9 5 13 0 13S-10 9-10 2Z", SKIN, INK)
_EYES = mirrored(circle(4.3, 0, 1.2, INK), line("M2.3-3Q4.5-4.4 7-3", INK, 0.8))
_NOSE = line("M0 1L-1.3 5H.8", INK, 0.8)
_SMILE = line("M-3 8Q0 10 3 8", RED, 1.4)


def king(colour: str) -> str:
    return "".join(
        (
            mirrored(path("M9-8C15-4 13 4 16 9 16 14 9 14 8 10Z", "#e4e0d6", INK)),
            _FACE,
            path("M-10 3Q-6 8 0 6 6 8 10 3C12 14 5 19 0 23-5 19-12 14-10 3Z", "#e4e0d6", INK),
            mirrored(line("M0 6.5Q3 11 7 9M3 13L2 17", INK, 0.8)),
            _EYES,
            _NOSE,
            path("M-11-10C-11-24 11-24 11-10Z", colour, INK),
            path("M-12-7L-15-22-7-14 0-25 7-14 15-22 12-7Z", GOLD, INK),
            mirrored(circle(15, -22, 1.9, GOLD, INK), circle(7, -10, 1.2, colour)),
            circle(0, -25, 1.9, GOLD, INK),
            circle(0, -12, 2, colour),
        )
    )


def queen(colour: str) -> str:
    return "".join(
        (
            path("M0-14C-20-14-13 6-19 16-18 25 18 25 19 16 13 6 20-14 0-14Z", WOOD, INK),
            path("M-4 10V16L-9 20Q0 30 9 20L4 16V10Z", SKIN, INK),
            _FACE,
            mirrored(path("M0-10Q3-4 11-3V-10Z", WOOD), circle(11, 7, 1.6, GOLD)),
            _EYES,
            _NOSE,
            path("M-3 8Q0 6.6 3 8 0 11.4-3 8Z", RED),
            path("M-10-10L-13-19-6-15 0-23 6-15 13-19 10-10Q0-13-10-10Z", GOLD, INK),
            mirrored(circle(13, -20, 2, PAPER, INK)),
            circle(0, -24, 2, PAPER, INK),
            circle(0, -15.5, 1.7, colour),
        )
    )


def page(colour: str) -> str:
    return "".join(
        (
            mirrored(path("M8-9C15-6 13 3 15 8 14 13 8 12 7 9Z", GOLD, INK)),
            _FACE,
            _EYES,
            _NOSE,
            _SMILE,
            path("M-11-7C-22-12-12-21 0-20S21-11 11-7Z", colour, INK),
            path("M-11-9H11V-6H-11Z", GOLD, INK),
            path("M3-10C3-21 11-27 21-25 18-17 12-11 3-10Z", PAPER, INK),
            line("M3-10Q9-19 16-22", INK, 0.6),
        )
    )


def jester(colour: str) -> str:
    return "".join(
        (
            path("M-8 9L-20 19-9 19-9 28 0 21 9 28 9 19 20 19 8 9Z", colour, INK),
            mirrored(circle(20, 19, 2, GOLD, INK), circle(9, 28, 2, GOLD, INK)),
            _FACE,
            _EYES,
            circle(0, 3.5, 1.8, RED),
            path("M-5 7Q0 8.5 5 7 0 14-5 7Z", PAPER, INK, 0.8),
            path("M-6-8C-8-20-3-28 5-31 3-23 8-17 6-8Z", GOLD, INK),
            mirrored(path("M0-7C3-22 20-24 24-7 18-13 12-12 11-5Z", colour, INK)),
            mirrored(circle(24, -5, 2.4, GOLD, INK)),
            circle(6, -32, 2.4, colour, INK),
        )
    )
