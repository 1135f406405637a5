"""The 52 cards, by the names of their faces."""

from collections.abc import Iterable

SUITS = ("clubs", "diamonds", "spades", "hearts")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")

DECK = tuple(f"{rank}-{suit}" for suit in SUITS for rank in RANKS)
"""In the order of a sorted hand: black and red suits alternate, each from low to high."""
ORDER = {card: index for index, card in enumerate(DECK)}
SUIT = {card: SUITS[index // len(RANKS)] for card, index in ORDER.items()}

OPENER = "2-clubs"
QUEEN = "queen-spades"
POINTS = {card: 13 if card == QUEEN else int(SUIT[card] == "hearts") for card in DECK}
ALL_POINTS = sum(POINTS.values())

Cards = tuple[str, ...]


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=ORDER.__getitem__))


def without(cards: Iterable[str], *gone: str) -> Cards:
    return tuple(card for card in cards if card not in gone)


def points(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)
