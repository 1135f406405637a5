"""Self-play through the rules interface, and the TD(lambda) targets that it gives.

The model values *afterstates*: what a seat sees just after its own decision.
"""

from collections import defaultdict
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from tapete.ai.heuristics import best_step
from tapete.ai.learning.calibration import MOMENTS_A_GAME, Forecasts
from tapete.ai.learning.model import Card, Model
from tapete.ai.learning.network import Floats, Network
from tapete.ai.packages import own_package
from tapete.ai.playout import MOST_STEPS
from tapete.ai.search.guide import Shares, outcome
from tapete.ai.search.race import Budget
from tapete.engine.play import sample, start

WARM_UP_EPSILON = 0.2


class Style(NamedTuple):
    """How a generation plays and learns."""

    epsilon: float
    """The share of decisions that are taken at random."""
    trace_decay: float
    is_warm_up: bool
    """The game's heuristic plays, or else chance, since the model knows nothing yet."""


class Batch(NamedTuple):
    inputs: list[Floats]
    targets: list[list[float]]
    forecasts: list[Forecasts]
    """One for each finished game, made before anything was learned from it."""


class _Link(NamedTuple):
    inputs: Floats | None
    """`None` if the decision ended the game."""
    value: Shares
    """Of the step that the model liked best. It is empty in the warm-up."""
    explored: bool


def play_batch(
    card: Card, network: Network, style: Style, seed: str, seconds: float, limit: float
) -> Batch:
    """Begin games for `seconds`, and cut off any that is still going at `limit`."""
    model, rng, batch = Model(card, network), Random(seed), Batch([], [], [])
    budget = Budget(1000 * limit, perf_counter)
    _Episode(model, style, rng, batch).play(budget)
    while not budget.spent(seconds / limit):
        _Episode(model, style, rng, batch).play(budget)
    return batch


class _Episode:
    def __init__(self, model: Model, style: Style, rng: Random, batch: Batch) -> None:
        self.model, self.style, self.rng, self.batch = model, style, rng, batch
        self.heuristic = getattr(own_package(model.card.setup.module), "HEURISTIC", None)
        self.chains: dict[int, list[_Link]] = defaultdict(list)
        """By observer, since a seat's estimate must follow from its own next one."""
        self.estimates: list[Shares] = []

    def play(self, budget: Budget) -> None:
        rules, setup = self.model.rules, self.model.card.setup
        state = start(rules, setup.seats, setup.options)
        for _ in range(min(MOST_STEPS, 1000 + int(20 * self.model.card.decisions))):
            if shares := outcome(rules, state):
                self._learn(shares)
                if rules.winners(state):
                    return self._record(shares)
            if budget.spent():
                break
            if chance := rules.chance(state):
                state = rules.advance(state, chance.seat, sample(chance, self.rng))
            else:
                state = self._decide(state, rules.deciders(state)[0])
        return self._learn({})

    def _decide(self, state: Any, seat: int) -> Any:
        model, rng, rules = self.model, self.rng, self.model.rules
        if len(steps := rules.onward(rules.legal(state, seat))) == 1:
            return rules.advance(state, seat, steps[0])
        value: Shares = {}
        if not self.style.is_warm_up:
            values = zip(steps, model.step_values(state, seat, steps, rng), strict=True)
            best, value = max(values, key=lambda each: each[1].get(seat, 0))
            step = rng.choice(steps) if rng.random() < self.style.epsilon else best
            self.estimates.append(value)
        elif self.heuristic and rng.random() > WARM_UP_EPSILON:
            step = best = best_step(self.heuristic, rules, state, seat, steps)
        else:
            step = best = rng.choice(steps)
        state = rules.advance(state, seat, step)
        inputs = None if outcome(rules, state) else model.encode(state, seat)
        self.chains[model.observer.origin(seat)].append(_Link(inputs, value, step != best))
        return state

    def _learn(self, result: Shares) -> None:
        """Pass a result back along each chain. What follows a random step is not passed on."""
        count = self.model.seats
        for origin, chain in self.chains.items():
            seats = [(origin + place) % count for place in range(count)]
            target = [result.get(seat, 0) for seat in seats] if result else []
            for inputs, value, explored in reversed(chain):
                if target and inputs is not None:
                    self.batch.inputs.append(inputs)
                    self.batch.targets.append(target)
                if value and (explored or not target):
                    target = [value.get(seat, 0) for seat in seats]
                elif value:
                    decay, pairs = self.style.trace_decay, zip(seats, target, strict=True)
                    target = [decay * t + (1 - decay) * value.get(seat, 0) for seat, t in pairs]
        self.chains.clear()

    def _record(self, result: Shares) -> None:
        if self.estimates:
            seats, places = range(self.model.seats), np.arange(MOMENTS_A_GAME) + 0.5
            moments = (places * len(self.estimates) / MOMENTS_A_GAME).astype(int)
            chances = [self.estimates[at].get(seat, 0) for at in moments for seat in seats]
            shares = [result.get(seat, 0) for seat in seats] * MOMENTS_A_GAME
            pars = [1 / len(seats)] * len(shares)
            self.batch.forecasts.append(Forecasts(*np.array([chances, shares, pars], np.float32)))
