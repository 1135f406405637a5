"""A game of backgammon as men in zones, and those zones as a `Board`."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.games.backgammon.board import BAR, Board
from tapete.engine.kit import ZoneState

SIDES = ("white", "black")
"""The face of each seat's men."""
CUBE = "cube"
"""The cube's face, and its zone while nobody owns it."""
CUBE_ZONES = (CUBE, "cube-0", "cube-1")
_POINTS = [f"point-{number}" for number in range(1, BAR)]
PLACES = (("off-0", *_POINTS, "bar-0"), ("off-1", *reversed(_POINTS), "bar-1"))
"""Each seat's zones, by its own count. The numbers on the board are White's."""


@dataclass
class BackgammonState(ZoneState):
    phase: Literal["opening", "roll", "move", "answer"] = "opening"
    opening_die: int = 0
    """White's die in the opening roll, until Black has rolled."""
    left: tuple[int, ...] = ()
    """The dice that have yet to be played."""
    cube: int = 1
    crawford: Literal["ahead", "now", "past"] = "ahead"

    def board(self, seat: int) -> Board:
        zones, own, places = self.zones, SIDES[seat], PLACES[seat]
        points = [
            (len(men) if men[0] == own else -len(men)) if (men := zones[place]) else 0
            for place in places[1:]
        ]
        return (-len(zones[PLACES[1 - seat][BAR]]), *points)

    def needs(self, seat: int) -> int:
        """Return the points that a seat lacks to win the match."""
        return int(self.options["target"]) - self.scores[seat]

    def may_double(self, seat: int) -> bool:
        """A double that could gain nothing is not offered."""
        has_cube = self[CUBE] or self[f"cube-{seat}"]
        return bool(has_cube) and self.crawford != "now" and self.cube < self.needs(seat)
