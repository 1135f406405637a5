"""Draws the round men of board games, 100 across and centred on the origin."""

from tapete.engine.games.drawing import GOLD, RED, at, circle, line, path

# A side's edge, body, hollow and inlay.
_COLOURS = {
    "white": ("#7d6a48", "#fdf6e3", "#eadcb9", "#a88f5e"),
    "black": ("#08090d", "#373c4b", "#232733", "#aab1c4"),
}
_STAR = "M0-21L5-5 21 0 5 5 0 21-5 5-21 0-5-5Z"
_CROWN = "M-21 15L-28-15-13-2 0-23 13-2 28-15 21 15Z"


def disc(side: str, *, crowned: bool = False) -> str:
    """White's men have rings and Black's a star, so that they differ by more than colour."""
    edge, body, hollow, inlay = _COLOURS[side]
    if crowned:
        band = line("M-20 22H20", edge, 9) + line("M-20 22H20", GOLD, 5)
        jewels = (circle(x, y, 4, GOLD, edge, 2) for x, y in ((-28, -16), (0, -24), (28, -16)))
        emblem = "".join((band, path(_CROWN, GOLD, edge, 2.5), *jewels, circle(0, 5, 4, RED)))
    elif side == "white":
        emblem = circle(0, 0, 21, body, inlay, 2.5) + circle(0, 0, 10, hollow, inlay, 2.5)
    else:
        emblem = at(0, 0, path(_STAR, inlay), scale=0.65, turn=45) + path(_STAR, inlay)
    top = (
        circle(0, 0, 46, body, edge, 2.5),
        circle(0, 0, 40, hollow, GOLD, 5) if crowned else circle(0, 0, 33, hollow, inlay, 2),
        f'<g opacity=".4">{line("M-38-14A40.5 40.5 0 0 1-6-40", "#ffffff", 4)}</g>',
        emblem,
    )
    return circle(0, 2.5, 47, edge) + at(0, -2, *top)
