"""Picks the search that suits a game's shape. `docs/training.md` has the table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, NamedTuple

from tapete.ai.heuristics import candidates
from tapete.ai.search import ismcts
from tapete.ai.search.guide import MODEL_ERROR, MODEL_RESOLUTION, Guide, guess, outcome, shortened
from tapete.ai.search.lookahead import DEEPEST, HASTE, Lookahead, Unfinished
from tapete.ai.search.race import Budget, Estimate
from tapete.ai.search.rollouts import Rollouts
from tapete.ai.search.worlds import Worlds
from tapete.engine.messages import Json
from tapete.engine.play import sample
from tapete.engine.rules import Rules

PROBE_STEPS = 24
SOLVABLE_ONCE, SOLVABLE_OFTEN = 5000, 40
"""The most ways to the end that are worth solving: in one world, and in each of many."""
SOLVING_SHARE = 0.5
BRIEF_HORIZON, CHANGES = 12, 2.5
"""A player's playouts stop after so many steps, or as many as change the running score so often."""
GUESS_ERROR = 0.25
"""The rules' `prospects` need not be calibrated."""


class _Probe(NamedTuple):
    """What a short random playout tells of the game from here."""

    endings: float
    """Knuth's estimate of the ways to the end, or infinity if the playout did not get there."""
    has_chance: bool
    seats: int


def rank(
    rules: Rules[Any],
    view: Json,
    seat: int,
    steps: Sequence[str],
    rng: Random,
    budget: Budget,
    guide: Guide,
    *,
    thorough: bool = True,
) -> list[Estimate]:
    """Return the steps, best first, with the seat's share of the win, from its view alone.

    A player needs only the best step, and saves time by not being `thorough`.
    """
    world = rules.imagine(view, seat, rng)
    steps, guide = rng.sample(steps, len(steps)), guide.at(world)
    if guide.turn_model and not guide.model:
        found = guide.turn_model().search(world, seat, steps, budget, None if thorough else rng)
        return _estimates(found, MODEL_ERROR, MODEL_RESOLUTION)
    kept = candidates(guide.heuristic, rules, world, seat, steps) if guide.heuristic else steps
    if guide.model and guide.heuristic and rules.has_secrets and not thorough:
        kept = shortened(kept)
    ranked = _ranked(rules, view, seat, kept, rng, budget, guide, world, thorough)
    return ranked + [Estimate(step, None) for step in steps if step not in kept]


def _ranked(
    rules: Rules[Any],
    view: Json,
    seat: int,
    steps: Sequence[str],
    rng: Random,
    budget: Budget,
    guide: Guide,
    world: Any,
    thorough: bool,
) -> list[Estimate]:
    heuristic, model, seed = guide.heuristic, guide.model, rng.getrandbits(32)
    if model and not rules.has_secrets:
        leaves = partial(model.values, seat=seat)
        search = Lookahead(rules, world, seat, model.seats, budget, leaves)
        return _deepened(search, steps, seed, MODEL_ERROR, thorough)
    probe = _probe(rules, rules.apply(world, seat, steps[0])[0], seat, rng, budget)
    if solved := _solved(rules, view, seat, steps, rng, budget.part(SOLVING_SHARE), probe):
        return solved
    if model:
        return Worlds(rules, view, seat, rng, budget, model).rank(world, steps)
    if not rules.has_secrets and not probe.has_chance and rules.prospects(world):
        search = Lookahead(rules, world, seat, probe.seats, budget, partial(_guesses, rules))
        return _deepened(search, steps, seed, GUESS_ERROR, thorough)
    if heuristic:
        rollouts = Rollouts(rules, view, seat, rng, budget, guide)
        return rollouts.improve_heuristic(steps, thorough=thorough)
    horizon = ismcts.HORIZON
    if tally := None if rules.prospects(world) else guide.tally():
        horizon = max(horizon if thorough else BRIEF_HORIZON, round(CHANGES * tally.pace))
    return ismcts.rank(rules, view, seat, steps, rng, budget, tally, horizon)


def _probe(rules: Rules[Any], state: Any, first: int, rng: Random, budget: Budget) -> _Probe:
    endings, has_chance, last_seat = 1, False, first
    for _ in range(PROBE_STEPS):
        if outcome(rules, state):
            return _Probe(endings, has_chance, last_seat + 1)
        is_too_large = endings > (SOLVABLE_OFTEN if rules.has_secrets else SOLVABLE_ONCE)
        if budget.spent() or (is_too_large and (has_chance or rules.has_secrets)):
            break
        if chance := rules.chance(state):
            seat, step, has_chance = chance.seat, sample(chance, rng), True
            endings *= len(chance.outcomes)
        else:
            seat = rules.deciders(state)[0]
            steps = rules.onward(rules.legal(state, seat))
            step, endings, last_seat = rng.choice(steps), endings * len(steps), max(last_seat, seat)
        state = rules.advance(state, seat, step)
    return _Probe(float("inf"), has_chance, last_seat + 1)


def _solved(
    rules: Rules[Any],
    view: Json,
    seat: int,
    steps: Sequence[str],
    rng: Random,
    budget: Budget,
    probe: _Probe,
) -> list[Estimate] | None:
    """Search to the end, if it is near and what the seat cannot see makes no difference."""
    if probe.endings > (SOLVABLE_OFTEN if rules.has_secrets else SOLVABLE_ONCE):
        return None
    world = rules.imagine(view, seat, rng)
    # Solving one of several worlds would let every seat see through the others' cards.
    others = (rules.imagine(view, seat, rng) for _ in range(8 * rules.has_secrets))
    if any(_unordered(rules.dump(each)) != _unordered(rules.dump(world)) for each in others):
        return None
    search = Lookahead(rules, world, seat, probe.seats, budget)
    with suppress(Unfinished):
        values = search.search(steps, rng.getrandbits(32))
        return _estimates(values, 0, HASTE * DEEPEST) if search.is_exact else None
    return None


def _unordered(value: Any) -> Any:
    """Sort the innermost lists of a state, since the order of a hidden hand is no secret."""
    if isinstance(value, dict):
        return {key: _unordered(each) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    is_innermost = not any(isinstance(each, list | dict) for each in value)
    return sorted(value, key=str) if is_innermost else [*map(_unordered, value)]


def _guesses(rules: Rules[Any], states: Sequence[Any]) -> list[Mapping[int, float]]:
    return [outcome(rules, state) or guess(rules, state, None) for state in states]


def _deepened(
    search: Lookahead, steps: Sequence[str], seed: int, error: float, thorough: bool
) -> list[Estimate]:
    values = search.deepen(steps, seed, prune=not thorough)
    return _estimates(values, 0 if search.is_exact else error, MODEL_RESOLUTION)


def _estimates(values: Mapping[str, float], error: float, resolution: float) -> list[Estimate]:
    least = max(values.values()) - resolution
    ranked = sorted(values.items(), key=lambda item: -item[1])
    return [Estimate(step, value, error, value >= least) for step, value in ranked]
