"""The matches of `tapete arena gin-rummy --proof`. A game ends with its first decided hand."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import GAMES, ladder

ONE_HAND = {"target": 1}
THINK_MS = 0
"""With no time, `hard` plays by its model alone, and the results repeat exactly."""

PLAYERS = {"simple-bot": Outsider(f"{__package__}.peer:simple_bot", needs="pyspiel")}
PROOF = (
    *ladder("gin-rummy", ONE_HAND, THINK_MS, games=4000),
    Fixture(Match("gin-rummy", ("hard", "simple-bot"), ONE_HAND, THINK_MS), 0.55, GAMES),
)
