"""The matches of `tapete arena brisca --proof`, each game of which is one deal."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES, ladder

ONE_DEAL, THINK_MS = {"target": 1}, 20

PLAYERS = {"naipes": Outsider(f"{__package__}.peer:normal_bot", needs="naipes")}
PROOF = (
    *ladder("brisca", ONE_DEAL, THINK_MS, seats=2),
    Fixture(Match("brisca", ("hard", "naipes"), ONE_DEAL, THINK_MS), 0.60, GAMES),
)
