"""Players made from a game's rules of thumb."""

from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import Any, NamedTuple

from tapete.engine.messages import Json, Message
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

SLIPS = 0.35
"""The share of its decisions that `easy` makes without thinking."""
RULED_OUT = -inf
"""The worth of a step that a model is not to consider."""


class Rating(NamedTuple):
    worth: float
    """Higher is better, on any scale."""
    reason: Message | None = None


Heuristic = Callable[[Rules[Any], Any, int, Sequence[str]], Sequence[Rating]]
"""Rates each of a seat's steps in a state. What that seat cannot see has been dealt at random."""


def best_step(
    heuristic: Heuristic, rules: Rules[Any], state: Any, seat: int, steps: Sequence[str]
) -> str:
    if len(steps) == 1:
        return steps[0]
    ratings = heuristic(rules, state, seat, steps)
    return steps[max(range(len(steps)), key=lambda index: ratings[index].worth)]


def candidates(
    heuristic: Heuristic, rules: Rules[Any], state: Any, seat: int, steps: Sequence[str]
) -> list[str]:
    """Return the steps that are not ruled out, best first."""
    ratings = heuristic(rules, state, seat, steps)
    worth = {step: rating.worth for step, rating in zip(steps, ratings, strict=True)}
    ranked = sorted(steps, key=lambda step: -worth[step])
    return [step for step in ranked if worth[step] > RULED_OUT] or ranked


def heuristic_player(
    heuristic: Heuristic, rules: Rules[Any], rng: Random, think_ms: float, slips: float = 0
) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        if rng.random() < slips:
            return rng.choice(legal)
        # With no cards to shuffle, ties that always fell one way could make every game the same.
        steps = legal if rules.has_secrets else rng.sample(legal, len(legal))
        return best_step(heuristic, rules, rules.imagine(view, seat, rng), seat, steps)

    return decide
