"""The matches of `tapete arena crazy-eights --proof`, each game of which is one deal.

The stronger player has every other seat, since one seat of six would need far more games to tell.
"""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.proof import GAMES

ONE_DEAL = {"target": 1}
THINK_MS = 0
"""With no time, `hard` plays by its model alone, and the results repeat exactly."""
CLOSE_GAMES = {2: GAMES, 3: GAMES, 4: GAMES, 5: 4000, 6: 4000}
"""At a crowded table, a seat has few choices in which to show its skill."""

PROOF = [
    Fixture(Match("crazy-eights", (pair * 3)[:seats], ONE_DEAL, THINK_MS), games=games)
    for seats in range(2, 7)
    for pair, games in ((("normal", "easy"), GAMES), (("hard", "normal"), CLOSE_GAMES[seats]))
]
