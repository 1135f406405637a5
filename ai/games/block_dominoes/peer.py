"""Block dominoes as PyPI's `dominoes` plays it."""

from collections.abc import Sequence
from random import Random
from typing import Any

import dominoes

from tapete.engine.games.block_dominoes.tiles import ENDS
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules


def name_of(tile: dominoes.Domino) -> str:
    return "{}-{}".format(*sorted((tile.first, tile.second), reverse=True))


def bota_gorda(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """It looks only at its moves, which it puts in its order of liking."""

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        steps = {
            (dominoes.Domino(*ENDS[step.split()[1]]), step.endswith("left")): step
            for step in rng.sample(legal, len(legal))  # Its own hands are in no order.
        }
        theirs = dominoes.Game(None, [], [], seat, tuple(steps), seat, None)
        dominoes.players.bota_gorda(theirs)
        return steps[theirs.valid_moves[0]]

    return decide
