"""The network's inputs: what a seat knows just after its step. The simulator compiles this code.

Seats are counted from that one. A card is told by its place among those left in its suit, since
that is all that matters to a trick. The outcomes are that a point goes to each seat in turn, and
then that each shoots the moon.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tapete.ai.games.hearts.position import CATCHERS, GUARDS, HEARTS, QUEEN, SPADES, SUITS
from tapete.engine.games.hearts.cards import ALL_POINTS
from tapete.engine.games.hearts.state import HAND_SIZE, SEATS

OWN_POINTS = ALL_POINTS * np.array([1, 0, 0, 0, 0, 1, 1, 1], np.float32)
"""What each outcome costs the seat."""
WORTH = ALL_POINTS / 2 * np.array([0, 0, 0, 0, 1, 1, 1, 1], np.float32) - OWN_POINTS
"""As the search counts it: the seat's lead over the table's mean, less a quarter of the points."""

_LOWEST, _HIGHEST, _SUIT_INPUTS = 10, 4, 30
_REST = len(SUITS) * _SUIT_INPUTS
INPUTS = _REST + 48
_SIZES = np.array([held.bit_count() for held in range(1 << HAND_SIZE)])


def size(cards: int) -> int:
    """Count cards that are all of one suit."""
    folded = cards | cards >> HAND_SIZE | cards >> 2 * HAND_SIZE | cards >> 3 * HAND_SIZE
    return int(_SIZES[folded & (1 << HAND_SIZE) - 1])


def encode(
    row: Any,
    seat: int,
    cards: tuple[int, int, int],
    passing: tuple[int, int],
    trick: tuple[int, int, int, int, int],
    taken: Sequence[int],
    voids: Sequence[int],
) -> None:
    """Fill a row of zeros.

    `cards` are the seat's, the others', and those of the others that it passed. `passing` is how
    many places on they go, and how many are still to be chosen, or -1 in play. `trick` has the
    `led`, `top`, `winner`, `pot` and `played` of a `Position`.
    """
    hand, others, passed = cards
    for index, suit in enumerate(SUITS):
        at = index * _SUIT_INPUTS
        encode_suit(row, at, hand & suit, others & suit)
        row[at + 25], row[at + 26] = size(passed & suit) / 2, trick[4] > 0 and trick[0] == suit
        for place in range(1, SEATS):
            row[at + 26 + place] = voids[(seat + place) % SEATS] & suit != 0
    for index, cards_held in enumerate((hand, others, passed)):
        row[_REST + 2 * index] = cards_held & QUEEN != 0
        row[_REST + 2 * index + 1] = size(cards_held & CATCHERS)
    guards = size(hand & GUARDS)
    row[_REST + 6] = max(0, 4 - guards) / 2 * (hand & QUEEN != 0)
    row[_REST + 7] = max(0, 3 - guards) / 2 * (hand & CATCHERS != 0 and others & QUEEN != 0)
    row[_REST + 8 + passing[0]] = 1
    row[_REST + 13 + passing[1]] = 1
    total = taken[0] + taken[1] + taken[2] + taken[3]
    for place in range(SEATS):
        points = taken[(seat + place) % SEATS]
        row[_REST + 16 + place], row[_REST + 20 + place] = points / 6, points == total
    if trick[4]:
        encode_trick(row, _REST + 24, seat, others, trick, voids)


def encode_suit(row: Any, at: int, own: int, out: int) -> None:
    count, rivals = size(own), size(out)
    left, place = own, 0
    while left:
        card = left & -left
        left ^= card
        under = size(out & (card - 1))
        row[at + min(under, _LOWEST - 1)] += 1
        if rivals - under < _HIGHEST:
            row[at + _LOWEST + rivals - under] += 1
        if place < 2:
            row[at + 14 + place] = 2 * under / (rivals + 1)
        place += 1
    row[at + 16 + min(count, 3)] = 1
    row[at + 20], row[at + 21] = count / 4, rivals / 6
    row[at + 22], row[at + 23], row[at + 24] = rivals == 0, rivals < 3, rivals < 6


def encode_trick(
    row: Any,
    at: int,
    seat: int,
    others: int,
    trick: tuple[int, int, int, int, int],
    voids: Sequence[int],
) -> None:
    led, top, winner, pot, played = trick
    row[at + played - 1] = 1
    winner, rivals = (winner - seat) % SEATS, size(others & led)
    under, followers = size(others & led & (top - 1)), 0
    for place in range(1, SEATS - played + 1):
        followers += voids[(seat + place) % SEATS] & led == 0
    stands = (under / rivals) ** followers if rivals else 1.0
    discards = SEATS - played - followers * (1 - 0.67**rivals)
    row[at + 3 + winner], row[at + 7 + winner] = 1, pot / 6
    row[at + 11 + winner] = stands
    if not winner:
        queen_out = others & QUEEN != 0
        row[at + 15], row[at + 16], row[at + 17] = under / 4, (rivals - under) / 4, under == rivals
        row[at + 18], row[at + 19] = stands * pot / 6, stands * discards
        row[at + 20] = stands * discards * queen_out
        row[at + 21] = queen_out and led == SPADES and top > QUEEN
        row[at + 22], row[at + 23] = stands * (led == HEARTS), under == 0
