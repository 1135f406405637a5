"""The matches of `tapete arena backgammon --proof`, which are single games without the cube."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES, ladder

THINK_MS = 1

PLAYERS = {
    name: Outsider(f"{__package__}.peer:{name}", needs="gnubg_nn") for name in ("pubeval", "gnubg")
}
PROOF = (
    *ladder("backgammon", {}, THINK_MS),
    Fixture(Match("backgammon", ("hard", "pubeval"), {}, THINK_MS), 0.52, GAMES),
    Fixture(Match("backgammon", ("hard", "gnubg"), {}, THINK_MS), 0.40, GAMES),
)
