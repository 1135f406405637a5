"""The matches of `tapete arena brisca --proof`, each game of which is one deal."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES, ladder

ONE_DEAL = {"target": 1}
THINK_MS = 0
"""With no time, `hard` plays by its model alone, and the results repeat exactly."""

PLAYERS = {"naipes": Outsider(f"{__package__}.peer:normal_bot", needs="naipes")}
PROOF = (
    *(each for seats in (2, 3, 4) for each in ladder("brisca", ONE_DEAL, THINK_MS, seats=seats)),
    Fixture(Match("brisca", ("hard", "naipes"), ONE_DEAL, THINK_MS), 0.60, GAMES),
)
