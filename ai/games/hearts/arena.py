"""The matches of `tapete arena hearts --proof`, which are judged by points a deal."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.games.hearts.search import unaided
from tapete.ai.search.race import Budget
from tapete.engine.games.hearts.state import HeartsState
from tapete.engine.games.hearts.view import View
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

THINK_MS = 5


def no_model(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    """Return the search alone, which is the `hard` of version 0.1."""

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        known = msgspec.convert(view, View)
        return unaided(known, seat, rules.onward(legal), rng, Budget(think_ms))

    return decide


def _points(state: HeartsState) -> list[float]:
    return [-score / state.deal for score in state.scores]


PLAYERS, POINTS = {"no-model": no_model}, _points
PROOF = [
    # Two seats each tell more in a match than one against three.
    Fixture(Match("hearts", pair * 2, {}, THINK_MS), games=matches)
    for pair, matches in (
        (("normal", "easy"), 40),
        (("hard", "normal"), 24),
        (("hard", "no-model"), 60),
    )
]
