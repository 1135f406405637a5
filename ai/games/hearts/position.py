"""A deal in play as bit masks, which Python can play out thousands of times a second."""

from collections.abc import Iterable, Sequence

from tapete.engine.games.hearts import cards
from tapete.engine.games.hearts.state import SEATS, HeartsState


def mask(names: Iterable[str]) -> int:
    return sum(1 << cards.ORDER[name] for name in names)


def name_of(card: int) -> str:
    return cards.DECK[card.bit_length() - 1]


def lowest(held: int) -> int:
    return held & -held


def highest(held: int) -> int:
    return 1 << held.bit_length() - 1


# A card is its own bit, so the lower cards of its suit are `suit & (card - 1)`.
SUIT_NAMED = {suit: mask(c for c in cards.DECK if cards.SUIT[c] == suit) for suit in cards.SUITS}
SUITS = CLUBS, DIAMONDS, SPADES, HEARTS = tuple(SUIT_NAMED.values())
SUIT_OF = {mask([name]): SUIT_NAMED[suit] for name, suit in cards.SUIT.items()}
POINTS = {mask([name]): points for name, points in cards.POINTS.items()}
DECK = mask(cards.DECK)
OPENER = mask([cards.OPENER])
QUEEN = mask([cards.QUEEN])
CATCHERS = SPADES & -(QUEEN << 1)
"""The ace and king of spades, which can win the queen."""
GUARDS = SPADES & (QUEEN - 1)
PENALTIES = HEARTS | QUEEN
FIRST_TRICK = len(cards.DECK) - SEATS
NOBODY = -1


class Position:
    """Heuristics read only the hand of the seat whose `turn` it is, and what is public."""

    __slots__ = (
        "hands",
        "led",
        "live",
        "played",
        "pot",
        "shooter",
        "taken",
        "top",
        "turn",
        "voids",
        "winner",
    )

    hands: list[int]
    live: int
    """The cards not yet played."""
    taken: list[int]
    voids: list[int]
    shooter: int
    """A seat that has set out to shoot the moon."""

    def __init__(self, hands: Sequence[int], leader: int) -> None:
        self.hands, self.turn = list(hands), leader
        self.live, self.shooter = DECK, NOBODY
        self.taken, self.voids = [0] * SEATS, [0] * SEATS
        self.led = self.top = self.winner = self.pot = self.played = 0

    @classmethod
    def of(cls, table: HeartsState) -> "Position":
        """Return the position in a view, in which the hands of others are empty."""
        position = cls([mask(player.hand) for player in table.players], table.leader)
        for seat, player in enumerate(table.players):
            position.live ^= mask(player.won)
            position.taken[seat] = cards.points(player.won)
            position.voids[seat] = sum(SUIT_NAMED[suit] for suit in player.voids)
        for card in table.trick:
            position.play(mask([card]))
        return position

    def dealt(self, hands: Sequence[int]) -> "Position":
        """Return a copy with these hands."""
        copy = Position(hands, self.turn)
        copy.live, copy.taken, copy.voids = self.live, self.taken[:], self.voids[:]
        copy.led, copy.top, copy.winner = self.led, self.top, self.winner
        copy.pot, copy.played = self.pot, self.played
        return copy

    def legal(self) -> int:
        hand = self.hands[self.turn]
        if not self.played:
            if self.live == DECK:
                return hand & OPENER
            return (self.live & PENALTIES == PENALTIES and hand & ~HEARTS) or hand
        if following := hand & self.led:
            return following
        return (self.live.bit_count() > FIRST_TRICK and hand & ~PENALTIES) or hand

    def play(self, card: int) -> None:
        turn = self.turn
        self.hands[turn] &= ~card
        self.live ^= card
        self.pot += POINTS[card]
        if not self.played:
            self.led, self.top, self.winner = SUIT_OF[card], card, turn
        elif not card & self.led:
            self.voids[turn] |= self.led
        elif card > self.top:
            self.top, self.winner = card, turn
        if self.played < SEATS - 1:
            self.played += 1
            self.turn = (turn + 1) % SEATS
            return
        if self.pot and self.winner != self.shooter:
            self.shooter = NOBODY
        self.taken[self.winner] += self.pot
        self.turn, self.played, self.pot = self.winner, 0, 0

    def has_all_points(self, seat: int) -> bool:
        """Say whether no other seat has taken a point."""
        return self.taken[seat] == sum(self.taken)
