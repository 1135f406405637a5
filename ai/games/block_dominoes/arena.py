"""The matches of `tapete arena block-dominoes --proof`, each game of which is one hand."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES, ladder

ONE_HAND = {"target": 1}
THINK_MS = 0
"""With no time, `hard` plays by its model alone, and the results repeat exactly."""

PLAYERS = {"bota-gorda": Outsider(f"{__package__}.peer:bota_gorda", needs="dominoes")}
PROOF = (
    *ladder("block-dominoes", ONE_HAND, THINK_MS, seats=2, games=4000),
    *ladder("block-dominoes", ONE_HAND, THINK_MS, seats=4),
    Fixture(Match("block-dominoes", ("hard", "bota-gorda") * 2, ONE_HAND, THINK_MS), 0.60, GAMES),
)
