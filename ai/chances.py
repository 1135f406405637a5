"""Each seat's chance of winning, as somebody who watches the game would judge it.

A game supplies its own by defining `CHANCES`, a `Chances`, beside its `PLAYERS`.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tapete.ai.packages import own_package, rules_of
from tapete.ai.players import random_player
from tapete.ai.search.guide import Shares, ValueModel, outcome
from tapete.ai.search.race import Budget
from tapete.ai.shipped import shipped_model
from tapete.engine.messages import Json
from tapete.engine.play import play, sample
from tapete.engine.rules import Rules, State

SAMPLES = 8

Chances = Callable[[Rules[Any], Json, int | None], Sequence[float]]
"""Takes the rules, a view and its seat. The chances are calibrated, and sum to 1."""


def own_chances(module_id: str) -> Chances | None:
    return getattr(own_package(module_id), "CHANCES", None)


def is_calibrated(module_id: str, seats: int, model: ValueModel | None) -> bool:
    return bool(model or own_chances(module_id) or _shipped(module_id, seats))


def _shipped(module_id: str, seats: int) -> ValueModel | None:
    return None if own_chances(module_id) else shipped_model(module_id, seats)


def chances(
    module_id: str,
    state: Any,
    seats: int,
    rng: Random,
    think_ms: float,
    model: ValueModel | None = None,
) -> list[float]:
    """Use a trained model, the game's own, its rules' guess, or else random playouts."""
    rules, model = rules_of(module_id), model or _shipped(module_id, seats)
    if winners := rules.winners(state):
        weights: Sequence[float] = [seat in winners for seat in range(seats)]
    elif model:
        is_due = bool(rules.deciders(state)) and rules.legal(state, rules.deciders(state)[0])[1:]
        count = 1 if is_due else SAMPLES
        samples = [_after_next_decision(rules, state, model, rng) for _ in range(count)]
        weights = [sum(max(each.get(seat, 0), 0) for each in samples) for seat in range(seats)]
    elif own := own_chances(module_id):
        weights = own(rules, rules.view(state, None), None)
    else:
        weights = rules.prospects(state) or _random_wins(rules, state, seats, rng, Budget(think_ms))
    return [float(weight / sum(weights)) for weight in weights]


def _after_next_decision(rules: Rules[Any], state: Any, model: ValueModel, rng: Random) -> Shares:
    """A model values only the states that decisions lead to, so play on to one."""
    while not (shares := outcome(rules, state)):
        if chance := rules.chance(state):
            state, _ = rules.apply(state, chance.seat, sample(chance, rng))
            continue
        seat = rules.deciders(state)[0]
        if len(steps := rules.onward(rules.legal(state, seat))) > 1:
            values = model.step_values(state, seat, model.shortlist(state, seat, steps), rng)
            return max(values, key=lambda each: each.get(seat, 0))
        state, _ = rules.apply(state, seat, steps[0])
    return shares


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
