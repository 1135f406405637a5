"""Draws the French-suited cards, with large indices that can be read in a fanned hand."""

from collections.abc import Sequence

from tapete.engine.games import portraits
from tapete.engine.games.drawing import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    at,
    both_ways,
    card,
    card_back,
    circle,
    fanned,
    lettering,
    line,
    mirrored,
    path,
    rect,
)

# Each pip fills a square of 20 around the origin.
_PIPS = {
    "clubs": "M-1.2 2C-4 8-10 6.5-10 1.5-10-2.5-6-4.5-2.8-2.2-7-6-4-10.5 0-10.5S7-6 2.8-2.2"
    "C6-4.5 10-2.5 10 1.5 10 6.5 4 8 1.2 2Q1.2 8 4 10H-4Q-1.2 8-1.2 2Z",
    "diamonds": "M0-11Q4-4.5 8.5 0 4 4.5 0 11-4 4.5-8.5 0-4-4.5 0-11Z",
    "spades": "M0-11C3-5 9.5-2.5 9.5 2.5 9.5 7 3.5 8 1.1 4Q1.5 8.5 4 10H-4Q-1.5 8.5-1.1 4"
    "C-3.5 8-9.5 7-9.5 2.5-9.5-2.5-3-5 0-11Z",
    "hearts": "M0 10C-3 5-10 1-10-4.5-10-10.5-2-11.5 0-5 2-11.5 10-10.5 10-4.5 10 1 3 5 0 10Z",
}
_ROBES = {
    "clubs": (GREEN, RED),
    "diamonds": ("#d9772a", BLUE),
    "spades": (BLUE, RED),
    "hearts": (RED, BLUE),
}
_HEADS = {"jack": portraits.page, "queen": portraits.queen, "king": portraits.king}
_FOUR_DOWN = (-57, -19, 19, 57)
# For each rank, the heights of the pips in the two side columns, and of those in the middle.
_SPOTS: dict[str, tuple[Sequence[float], Sequence[float]]] = {
    "2": ((), (-46, 46)),
    "3": ((), (-50, 0, 50)),
    "4": ((-46, 46), ()),
    "5": ((-46, 46), (0,)),
    "6": ((-50, 0, 50), ()),
    "7": ((-50, 0, 50), (-25,)),
    "8": ((-50, 0, 50), (-25, 25)),
    "9": (_FOUR_DOWN, (0,)),
    "10": (_FOUR_DOWN, (-38, 38)),
}
_STAR = "M0-11L2.9-3.8 10.5-3.4 4.6 1.6 6.5 9 0 4.9-6.5 9-4.6 1.6-10.5-3.4-2.9-3.8Z"


def draw(face_id: str) -> str:
    """Return the parts of a card, such as `queen-spades`, `joker-red` or `card-back`."""
    rank, suit = face_id.split("-")
    if rank == "card":
        return card_back("#8f1d26")
    if rank == "joker":
        return _joker(RED if suit == "red" else INK)
    pip = suit_sign(suit)
    index = lettering(rank if rank.isdigit() else rank[0].upper(), _colour(suit))
    corner = both_ways(at(18, 23, index, scale=0.9), at(17, 53, pip, scale=0.95))
    if rank in _HEADS:
        return card(_court(rank, suit, pip), corner)
    return card(at(63, 88, _ace(pip) if rank == "ace" else _pips(rank, pip)), corner)


def fan(face_ids: Sequence[str]) -> str:
    """Return a cover that shows these cards."""
    return fanned([draw(face_id) for face_id in face_ids])


def suit_sign(suit: str) -> str:
    """Return a suit's pip, which fills a square of 20 around the origin."""
    return path(_PIPS[suit], _colour(suit))


def _colour(suit: str) -> str:
    return RED if suit in ("hearts", "diamonds") else INK


def _ace(pip: str) -> str:
    dots = (at(0, 0, circle(0, -38, 1.3, GOLD), turn=15 * n) for n in range(24))
    return "".join((*dots, at(0, 0, pip, scale=2.6)))


def _pips(rank: str, pip: str) -> str:
    sides, middle = _SPOTS[rank]
    spots = [*((x, y) for y in sides for x in (-17, 17)), *((0, y) for y in middle)]
    scale = 1.15 if len(spots) > 8 else 1.3 if sides else 1.7
    return "".join(at(x, y, pip, scale=scale, turn=180 * (y > 0)) for x, y in spots)


def _court(rank: str, suit: str, pip: str) -> str:
    robe, trim = _ROBES[suit]
    body = (
        path("M-29 36V27C-28 18-16 14-8 13H8C16 14 28 18 29 27V36Z", robe, INK),
        path("M-9 13H9L6 36H-6Z", trim, INK),
        mirrored(path("M8 13L16 15 11 36H6Z", PAPER if rank == "king" else GOLD, INK)),
        mirrored(*(circle(x, y, 0.9, INK) for x, y in ((11.5, 19), (10.3, 25), (9.2, 31)))),
        mirrored(line("M21 22L19 32M25 25L24 32", GOLD, 1.2)),
    )
    return "".join(
        (
            rect((34, 10, 58, 156), "#f8edd0", 4),
            both_ways(at(63, 52, *body, _HEADS[rank](robe))),
            rect((34, 10, 58, 156), "none", 4, INK),
            rect((34, 85, 58, 6), GOLD, 0, INK),
            circle(63, 88, 9, PAPER, INK),
            at(63, 88, pip, scale=0.6),
        )
    )


def _joker(colour: str) -> str:
    star = path(_STAR, colour)
    corner = both_ways(at(18, 21, star, scale=1.15), at(18, 44, star, scale=0.7))
    return card(
        circle(63, 90, 44, "#f8edd0"), at(63, 92, portraits.jester(colour), scale=1.65), corner
    )
