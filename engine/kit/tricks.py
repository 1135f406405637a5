"""The state of a game of tricks, on the zones `TRICK`, `LAST_TRICK` and `WON` of `parts`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from tapete.engine.kit.pieces import bad_position
from tapete.engine.kit.state import ZoneState
from tapete.engine.kit.zoning import Faces


@dataclass
class TrickState(ZoneState):
    leader: int = 0
    """Who leads the trick in play, having won the last."""

    @property
    def trick(self) -> Faces:
        """The cards in the order of play."""
        return tuple(c for seat in self.round_from(self.leader) for c in self[f"trick-{seat}"])

    def player_of(self, card: str) -> int:
        return next(s for s in self.round_from(self.leader) if card in self[f"trick-{s}"])

    def taken(self, seat: int) -> Faces:
        return self[f"won-{seat}"] + (self["last"] if seat == self.leader else ())

    def gather(self, winner: int) -> None:
        """Give the trick to a seat, which leads the next. It stays on show until that is taken."""
        self.move_all("last", f"won-{self.leader}")
        for seat in self.round_from(self.leader):
            self.move_all(f"trick-{seat}", "last")
        self.leader = self.turn = winner

    def find_turn(self, last: Self, best: Callable[[Faces], str]) -> None:
        """Work out who leads and who is to play, after people have moved the cards."""
        seats = range(self.seats)
        played = [len(self[f"trick-{seat}"]) for seat in seats]
        starts = [seat for seat in seats if played[seat] and not played[seat - 1]]
        if max(played) > 1 or len(starts) > 1 or (self.draws and any(played)):
            raise bad_position("kit.fault.trick", "the trick is not one card a seat, in turn")
        takers = [seat for seat in seats if len(self[f"won-{seat}"]) > len(last.taken(seat))]
        leader = (starts or takers or [last.leader])[0]
        if leader != last.leader:
            self.move_all("last", f"won-{last.leader}")
        self.leader = leader
        full = all(played)
        self.turn = self.player_of(best(self.trick)) if full else self.after(leader, sum(played))
