"""A deal of crazy eights: whose turn follows, and which cards fit."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.games.crazy_eights.cards import RANK, SUIT, WILD
from tapete.engine.kit import ZoneState


@dataclass
class Deal(ZoneState):
    phase: Literal["deal", "play", "drawn", "paying", "call"] = "deal"
    """In `drawn` the seat has had its one card, and in `paying` part of what the twos cost."""
    called: str | None = None
    """The suit that was called for the eight on top."""
    direction: Literal[1, -1] = 1
    owed: int = 0
    """The cards that the seat on turn must draw, unless it plays a two."""
    passes: int = 0
    """The seats in a row that could neither play nor draw."""

    @property
    def top(self) -> str:
        return self["discard"][-1]

    @property
    def suit(self) -> str:
        return self.called or SUIT[self.top]

    @property
    def can_reshuffle(self) -> bool:
        return self.options["reshuffle"] and len(self["discard"]) > 1

    def next_to(self, seat: int) -> int:
        return self.after(seat, self.direction)

    def effect(self, card: str) -> str | None:
        """Return the house rule, if any, that a card sets off at this table."""
        rule = {"2": "twos", "queen": "queens", "ace": "aces"}.get(RANK[card])
        return rule if rule and self.options[rule] and (rule != "aces" or self.seats > 2) else None

    def playable(self, seat: int) -> list[str]:
        if self.owed:
            return [c for c in self.hand(seat) if RANK[c] == "2" and self.phase == "play"]
        suit, ranks = self.suit, (RANK[self.top], WILD)
        return [card for card in self.hand(seat) if SUIT[card] == suit or RANK[card] in ranks]

    def pass_turn(self) -> None:
        self.phase, self.turn = "play", self.next_to(self.turn)

    def follow_card(self, seat: int) -> None:
        """Go on from the card that a seat has put on top."""
        self.phase, self.turn, self.called, self.passes = "play", seat, None, 0
        effect = self.effect(self.top) if self.hand(seat) else None
        self.owed = self.owed + 2 if effect == "twos" else 0
        if not self.hand(seat):
            return
        if RANK[self.top] == WILD:
            self.phase = "call"
            return
        if effect == "aces":
            self._reverse()
            self.tell("reversed")
        self.pass_turn()
        if effect == "queens":
            self.tell("skipped", seat=self.turn)
            self.pass_turn()

    def follow_draw(self, count: int) -> None:
        """Go on from the cards that the seat on turn draws."""
        self.passes = 0
        is_more = len(self["deck"]) > len(self.draws) or self.can_reshuffle
        if self.owed > count and is_more:
            self.phase, self.owed = "paying", self.owed - count
        elif self.owed:
            self.owed = 0
            self.pass_turn()
        elif self.options["draw"] == "one":
            self.phase = "drawn"

    def take_back(self, card: str, seat: int) -> None:
        """Undo what followed from a card that has gone from the top back to a seat's hand."""
        self.phase, self.turn, self.called, self.passes = "play", seat, None, 0
        self.owed = max(0, self.owed - 2)
        if self.effect(card) == "aces":
            self._reverse()

    def _reverse(self) -> None:
        self.direction = -1 if self.direction == 1 else 1
