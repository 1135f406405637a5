"""A deal as a row of integers, in which a set of cards is a bit mask.

A game that gives a `Simulator` of such deals is learned about fifty times faster than through its
rules. Its functions are plain Python, which numba compiles for training alone.
"""

from collections.abc import Callable
from random import randrange
from typing import Any, NamedTuple

from tapete.engine.kit.state import ZoneState
from tapete.engine.rules import Rules

Packed = list[int]

MOST_SEATS, OVER = 6, -1
SEATS, TURN, STOCK, HANDS = range(4)
GAINS = HANDS + MOST_SEATS
OWN = GAINS + MOST_SEATS
"""The places in a row. Hands and gains have one for each seat, and a game's own come last."""


class Simulator(NamedTuple):
    pack: Callable[[Any], Packed]
    """Packs a state of the rules. This alone is never compiled."""
    deal: Callable[[Packed], None]
    """Deals the cards of a packed opening state."""
    moves: Callable[[Packed], int]
    """Returns the set of moves that the seat on turn has, each of which is a number under 63."""
    play: Callable[[Packed, int], None]
    """Makes a move as `Rules.apply` does, but neither draws nor scores."""
    settle: Callable[[Packed], None]
    """Draws what is due. At the end it sets the gains, and the turn to `OVER`."""
    describe: Callable[[Packed, int], list[float]]
    """Returns the model's inputs, from what a seat may see."""
    helpers: tuple[Callable[..., Any], ...]
    """The game's other functions that these call."""

    def features(self, rules: Rules[Any], state: Any, seat: int) -> list[float]:
        return self.describe(self.pack(state), seat)


def packed(game: ZoneState, mask: Callable[[Any], int], own: Packed) -> Packed:
    hands = [mask(game.hand(seat)) for seat in range(game.seats)]
    blanks = [0] * (OWN - HANDS - game.seats)
    return [game.seats, game.turn, mask(game["deck"]), *hands, *blanks, *own]


def size(cards: int) -> int:
    return cards.bit_count()


def members(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(size((cards & -cards) - 1))
        cards &= cards - 1
    return found


def draw(deal: Packed) -> int:
    """Take a card from the stock."""
    cards = deal[STOCK]
    for _ in range(randrange(size(cards))):
        cards &= cards - 1
    deal[STOCK] ^= cards & -cards
    return size((cards & -cards) - 1)


def deal_hands(deal: Packed, count: int) -> None:
    for place in range(count * deal[SEATS]):
        deal[HANDS + place % deal[SEATS]] |= 1 << draw(deal)


def unseen_by(deal: Packed, seat: int) -> int:
    cards = deal[STOCK]
    for other in range(deal[SEATS]):
        cards |= deal[HANDS + other]
    return cards ^ deal[HANDS + seat]
