"""A match of Hearts, as plain data."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.games.hearts.cards import Cards

SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
PASSES = {"left": 1, "right": 3, "across": 2, "hold": 0}
"""How many seats clockwise the cards travel, in each deal of a cycle."""

Phase = Literal["deal", "pass", "play", "over"]


class Player(Struct, frozen=True):
    score: int = 0
    """The points of finished deals."""
    hand: Cards = ()
    chosen: Cards = ()
    """Set aside, and not yet passed."""
    won: Cards = ()
    passed: Cards = ()
    """What this player remembers passing."""
    voids: tuple[str, ...] = ()
    """The suits that everybody has seen this player fail to follow."""


class HeartsState(Struct, frozen=True):
    target: int
    players: tuple[Player, ...] = (Player(),) * SEATS
    deal: int = 1
    phase: Phase = "deal"
    leader: int = 0
    trick: Cards = ()
    """In the order of play."""
    last_trick: Cards = ()
    """Still on show. The leader has won it."""

    @property
    def direction(self) -> str:
        return list(PASSES)[(self.deal - 1) % len(PASSES)]

    @property
    def scores(self) -> list[int]:
        return [player.score for player in self.players]

    def receiver(self, seat: int) -> int:
        return (seat + PASSES[self.direction]) % SEATS

    def giver(self, seat: int) -> int:
        return (seat - PASSES[self.direction]) % SEATS

    def seat_at(self, place: int) -> int:
        """Return who plays the trick's card at `place`, from 0."""
        return (self.leader + place) % SEATS

    def with_player(self, seat: int, **changes: Any) -> "HeartsState":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))
