"""What a game is worth to the match, with the cube, by Janowski's method.

The worth lies between that of a cube which is never turned again, and that of one which is always
turned at the very moment when the other side would as soon drop as take.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tapete.engine.games.backgammon.odds import match_chance

LIFE = 0.68
"""How near the second a real cube comes."""


class Stakes(NamedTuple):
    """A game, as one side sees it."""

    odds: Sequence[tuple[int, float]]
    """The points that it may win or lose, each with its chance."""
    needs: int
    rival_needs: int

    def after(self, points: int) -> float:
        return match_chance(self.needs - max(points, 0), self.rival_needs + min(points, 0))

    def worth(self, stake: int, *, own: bool = False, theirs: bool = False) -> float:
        """Return the chance of the match. `own` and `theirs` say who may turn the cube."""
        wins = sum(chance for points, chance in self.odds if points > 0)
        dead = sum(chance * self.after(stake * points) for points, chance in self.odds)
        live = np.interp(wins, *self._line(stake, own=own, theirs=theirs))
        return float(LIFE * live + (1 - LIFE) * dead)

    def _line(self, stake: int, *, own: bool, theirs: bool) -> tuple[list[float], list[float]]:
        """Return chances of this game, and those of the match that they give with a live cube."""
        knots = [(0.0, self._mean(-stake))]
        for may, sign, needs in ((theirs, -1, self.rival_needs), (own, 1, self.needs)):
            if may and stake < needs:
                wins, shares = self._line(2 * stake, own=sign < 0, theirs=sign > 0)
                dropped = self.after(sign * stake)
                knots.append((float(np.interp(dropped, shares, wins)), dropped))
        knots.append((1.0, self._mean(stake)))
        return [wins for wins, _ in knots], [share for _, share in knots]

    def _mean(self, stake: int) -> float:
        """Return the chance of the match after a win or, for a negative stake, a loss."""
        sizes = [(abs(points), chance) for points, chance in self.odds if points * stake > 0]
        if not (total := sum(chance for _, chance in sizes)):
            return self.after(stake)
        return sum(chance * self.after(stake * size) for size, chance in sizes) / total
