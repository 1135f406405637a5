"""Each seat's chance of winning, as somebody who watches the game would judge it.

A game supplies its own by defining `CHANCES`, a `Chances`, beside its `PLAYERS`.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tapete.ai.packages import own_package, rules_of
from tapete.ai.players import random_player
from tapete.ai.search.race import Budget
from tapete.engine.messages import Json
from tapete.engine.play import play
from tapete.engine.rules import Rules, State

Chances = Callable[[Rules[Any], Json, int | None], Sequence[float]]
"""Takes the rules, a view and its seat. The chances are calibrated, and sum to 1."""


def own_chances(module_id: str) -> Chances | None:
    return getattr(own_package(module_id), "CHANCES", None)


def chances(module_id: str, state: Any, seats: int, rng: Random, think_ms: float) -> list[float]:
    """Use the game's model, or else its rules' guess, or else random playouts."""
    rules = rules_of(module_id)
    if winners := rules.winners(state):
        weights: Sequence[float] = [seat in winners for seat in range(seats)]
    elif model := own_chances(module_id):
        weights = model(rules, rules.view(state, None), None)
    else:
        weights = rules.prospects(state) or _random_wins(rules, state, seats, rng, Budget(think_ms))
    return [float(weight / sum(weights)) for weight in weights]


def _random_wins(
    rules: Rules[State], state: State, seats: int, rng: Random, budget: Budget
) -> list[float]:
    players = [random_player(rules, rng, 0)] * seats
    wins = [1.0] * seats  # So that a few playouts do not make anything certain.
    while True:
        for played in play(rules, state, players, rng):
            for seat in (winners := rules.winners(played.state)):
                wins[seat] += 1 / len(winners)
            if budget.spent():
                return wins
