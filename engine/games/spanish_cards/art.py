"""Draws the Spanish cards. By custom, the breaks in a card's frame tell its suit."""

from tapete.engine.games import portraits
from tapete.engine.games.drawing import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SKIN,
    WOOD,
    at,
    both_ways,
    card,
    circle,
    lettering,
    line,
    mirrored,
    path,
)

# Each sign is about 44 high, or 30 across, around the origin.
_SIGNS = {
    "coins": (
        circle(0, 0, 15, GOLD, INK),
        circle(0, 0, 11.5, "#f7d774", WOOD, 0.8),
        *(at(0, 0, path("M-2.4-4L0-10 2.4-4Z", "#c9701f"), turn=45 * n) for n in range(8)),
        circle(0, 0, 3.6, RED, WOOD, 0.8),
    ),
    "cups": (
        path("M-2 2V10Q-3 14-9 15V18H9V15Q3 14 2 10V2Z", GOLD, INK),
        path("M-13-14H13C13-2 7 4 0 4S-13-2-13-14Z", RED, INK),
        path("M-13.5-17H13.5V-12.5H-13.5Z", GOLD, INK),
        mirrored(line("M7-9Q6.5-3 3 0", GOLD, 1.2)),
        line("M0-9V-1", GOLD, 1.2),
        circle(0, 8, 3.2, GREEN, INK),
    ),
    "swords": (
        path("M0-23L4.5-16 3.8 9H-3.8L-4.5-16Z", "#8fbbe8", INK),
        path("M0-22L4-16 3.3 9H0Z", BLUE),
        path("M-2 11H2V19H-2Z", RED, INK),
        path("M-10 6Q0 11 10 6L11 10Q0 14-11 10Z", GOLD, INK),
        circle(0, 20.5, 2.8, GOLD, INK),
    ),
    "clubs": (
        path("M3-2Q7-10 13-8 11-1 3 1ZM-3 8Q-6 1-12 2-10 9-3 11Z", GREEN, INK, 0.8),
        path("M-3 21C-2 6-5-3-7-14-8-25 8-25 7-14 5-3 2 6 3 21Q0 23.5-3 21Z", "#a9682f", INK),
        line("M-3.5-16Q-3-9-1.5-4", "#dba566", 1.4),
        circle(2.5, -13, 1.7, "#5b3a21"),
        circle(0.5, 2, 1.3, "#5b3a21"),
        path("M-2.8 14H2.8L3 18H-3Z", RED),
    ),
}
_COLOURS = {"coins": "#a86a0c", "cups": RED, "swords": BLUE, "clubs": GREEN}
_ROBES = {"coins": "#d9772a", "cups": RED, "swords": BLUE, "clubs": GREEN}
_BREAKS = {"coins": (), "cups": (73,), "swords": (62, 84), "clubs": (54, 73, 92)}
_CORNERS = ((-20, -30), (20, -30), (-20, 30), (20, 30))
_SIX = tuple((x, y) for x in (-19, 19) for y in (-42, 0, 42))
# For each number, the size of its signs and their places.
_SPOTS = {
    1: (2.6, ((0, 0),)),
    2: (1.5, ((0, -36), (0, 36))),
    3: (1.25, ((20, -44), (0, 0), (-20, 44))),
    4: (1.1, _CORNERS),
    5: (0.95, (*((x * 1.1, y * 1.2) for x, y in _CORNERS), (0, 0))),
    6: (0.88, _SIX),
    7: (0.8, (*((x * 1.3, y * 0.92) for x, y in _SIX), (0, -19))),
}


def draw(number: int, suit: str) -> str:
    sign = "".join(_SIGNS[suit])
    if number in _SPOTS:
        scale, spots = _SPOTS[number]
        middle = "".join(at(x, y, sign, scale=scale) for x, y in spots)
    else:
        figure = {10: _page, 11: _rider, 12: _king}[number](_ROBES[suit], sign)
        middle = at(-8, -2, figure, scale=0.88) if number == 11 else figure
    gaps = "".join(f"H{x - 4}M{x + 4} 6" for x in _BREAKS[suit])
    index = at(21, 22, lettering(str(number), _COLOURS[suit]), scale=0.72)
    corner = both_ways(line(f"M6 170V6{gaps}H120", INK, 1.2), index, at(17, 48, sign, scale=0.45))
    return card(at(63, 88, middle), corner)


def _arm(x: float, y: float, robe: str, sign: str) -> str:
    """Return an arm that holds up the suit's sign, from a shoulder at `x`, `y`."""
    sleeve = "M0 3L12 14 22 2"
    parts = (line(sleeve, INK, 10), line(sleeve, robe, 8), at(23, -21, sign, scale=1.05))
    return at(x, y, *parts, circle(23, -1, 4, SKIN, INK))


def _page(robe: str, sign: str) -> str:
    return "".join(
        (
            path("M-34 70Q-4 60 24 70Z", "#d9e3b4"),
            at(-6, 0, mirrored(path("M2 24H13L10 60 17 66H3Z", GOLD, INK))),
            at(-6, 0, mirrored(path("M2.6 52H11L10 60 18 65V68H3Z", WOOD, INK))),
            _arm(6, -22, robe, sign),
            path("M-13-28Q-25-26-25-14L-18 2-26 30Q-6 36 14 30L6 2 10-14Q11-26 1-28Z", robe, INK),
            line("M-13 8L-16 29M-6 8V31M1 8L4 29M-6-22V-2", PAPER, 1.3),
            path("M-18 0H6V5H-18Z", GOLD, INK),
            at(-6, -41, portraits.page(robe), scale=1.1),
        )
    )


def _rider(robe: str, sign: str) -> str:
    horse = (
        "M-14 14H24C37 14 39 28 34 38L36 50 33 67H27L29 52 22 42Q6 46-8 42L-11 67H-17L-18 42"
        "-29 41-28 54-33 56-36 37-25 31-28 10-37 18Q-45 18-44 11"
        "L-33-9-32-17-26-11C-16-10-14 4-14 14Z"
    )
    return "".join(
        (
            path("M-36 70Q-4 60 36 70Z", "#d9e3b4"),
            path("M32 18C48 16 44 36 47 44 36 42 39 28 32 18Z", WOOD, INK),
            path("M-27-12C-12-15-7 2-8 14H-16Z", WOOD, INK),
            path(horse, "#f1e7d3", INK),
            circle(-33, -1, 1.3, INK),
            path("M-10 14H20V33H-10Z", GOLD, INK),
            _arm(10, -20, robe, sign),
            path("M-3-24Q-10-20-8-6L-5 16H16L14-6Q16-20 9-24Z", robe, INK),
            path("M-5 14H12L4 28 6 44H-8L-2 39-7 26Z", WOOD, INK),
            line("M-40 12Q-22 16-10 2", RED, 1.4),
            circle(-9, 1, 3.4, SKIN, INK),
            at(2, -35, portraits.page(robe), scale=0.95),
        )
    )


def _king(robe: str, sign: str) -> str:
    cloak = (
        path("M-9-26H9L14 66H-14Z", GOLD, INK),
        line("M0 4V62M-9 50H9M-8 36H8M-7 22H7", RED, 1.3),
        mirrored(path("M8-27Q21-25 22-10L29 66H12Z", robe, INK)),
        mirrored(path("M4-27L12-26 18 66H10Z", PAPER, INK)),
        mirrored(*(circle(8.6 + n * 0.85, -12 + n * 14, 1, INK) for n in range(6))),
    )
    return "".join(
        (
            path("M-38 70Q-6 58 28 70Z", "#d9e3b4"),
            _arm(8, -20, robe, sign),
            at(-6, 0, *cloak),
            at(-6, -40, portraits.king(robe), scale=1.1),
        )
    )
