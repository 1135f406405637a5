"""The matches of `tapete arena crazy-eights --proof`, each game of which is one deal.

The stronger player has every other seat, since one seat of six would need far more games to tell.
"""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.proof import GAMES

ONE_DEAL = {"target": 1}
THINK_MS = 0
"""With no time, `hard` plays by its model alone, and the results repeat exactly."""

PROOF = [
    Fixture(Match("crazy-eights", (pair * 3)[:seats], ONE_DEAL, THINK_MS), games=GAMES)
    for seats in range(2, 7)
    for pair in (("normal", "easy"), ("hard", "normal"))
]
