"""The suit and rank of each card, and what it costs to be caught with it."""

from collections.abc import Iterable

SUITS = ("clubs", "diamonds", "spades", "hearts")
WILD = "8"
_RANKS = {"ace": 1} | {str(n): n for n in range(2, 11)} | {"jack": 10, "queen": 10, "king": 10}

SUIT = {f"{rank}-{suit}": suit for suit in SUITS for rank in _RANKS}
RANK = {card: card.partition("-")[0] for card in SUIT}
POINTS = {card: 50 if rank == WILD else _RANKS[rank] for card, rank in RANK.items()}


def points(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)
