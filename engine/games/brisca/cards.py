"""What the forty cards are worth, and which of them takes a trick."""

from collections.abc import Iterable, Sequence

SUITS = ("coins", "cups", "swords", "clubs")
RANKS = {2: 0, 4: 0, 5: 0, 6: 0, 7: 0, 10: 2, 11: 3, 12: 4, 3: 10, 1: 11}
"""From the weakest to the strongest, each with its points."""

SUIT = {f"{rank}-{suit}": suit for suit in SUITS for rank in RANKS}
POINTS = {f"{rank}-{suit}": worth for suit in SUITS for rank, worth in RANKS.items()}
STRENGTH = {f"{rank}-{suit}": place for suit in SUITS for place, rank in enumerate(RANKS)}


def points(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)


def best(trick: Sequence[str], trumps: str) -> str:
    """Return the highest trump or, if there is none, the highest card of the suit led."""
    led = SUIT[trick[0]]
    return max(trick, key=lambda card: (SUIT[card] == trumps, SUIT[card] == led, STRENGTH[card]))
