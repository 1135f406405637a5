"""The matches of `tapete arena draughts --proof`. A draw is half a win."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.arena.outsiders import Outsider
from tapete.ai.arena.proof import ladder

THINK_MS = 5

PLAYERS = {"mcts": Outsider(f"{__package__}.peer:mcts_bot", needs="pyspiel")}
PROOF = (
    *ladder("draughts", {}, THINK_MS, games=40),
    Fixture(Match("draughts", ("hard", "mcts"), {}, THINK_MS), 0.65, 400),
)
