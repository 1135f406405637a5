"""The matches of `tapete arena backgammon --proof`, which are single games without the cube."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES

THINK_MS = 0
"""The network alone, since neither outsider looks ahead."""

PLAYERS = {
    name: Outsider(f"{__package__}.peer:{name}", needs="gnubg_nn") for name in ("pubeval", "gnubg")
}
PROOF = [
    Fixture(Match("backgammon", players, {}, THINK_MS), target, games)
    for players, target, games in (
        (("normal", "easy"), None, 40),
        (("hard", "normal"), None, 300),
        (("hard", "pubeval"), 0.52, GAMES),
        (("hard", "gnubg"), 0.40, GAMES),
    )
]
