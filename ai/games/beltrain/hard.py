"""The strongest player: the learned model, sharpened by search over dice and draws.

Until the kernel is compiled it plays by the model alone, in plain Python.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from threading import get_ident
from typing import Any, NamedTuple

import numpy as np

from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.kernel.evaluation import evaluate, follow
from tapete.ai.games.beltrain.kernel.game import STEPS, PackedState, clone, pack
from tapete.ai.games.beltrain.kernel.heuristic import careful_step, settle
from tapete.ai.games.beltrain.kernel.rules import decider, take
from tapete.ai.games.beltrain.model import new_evaluator, shipped
from tapete.ai.games.beltrain.trials import refine
from tapete.ai.learning.network import Floats
from tapete.ai.search.race import Prior
from tapete.engine.games.beltrain.state import SET_UP, BelTrainState
from tapete.engine.messages import Json
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

EVALUATIONS_A_MS = 1100
TURNS_A_MS = 1200
"""The kernel's speed on the machine in `docs/ai.md`, which turns thinking time into work."""
GUESS_TRIALS = 1.0
MARGIN = 0.02
"""For a seat with even odds. Steps matter less to one that has all but won or lost."""
NEAREST, FURTHEST, MS_A_MOMENT = 3, 12, 4
"""How many moments a trial looks ahead. A long one is noisy, so it pays only with time for many."""
PLAYOUT_GUESS_TRIALS, PLAYOUT_MARGIN = 40, 0.2
FAVOURITE_BONUS = 0.1
LONGEST_PLAYOUT = 1000


class Candidate(NamedTuple):
    step: str
    chance: float
    features: Floats
    """Of the position that the step leads to, by seat. A seat that is not playing has zeros."""


def hard(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    shipped()
    loading.start()

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        if not legal[1:]:
            return legal[0]
        return rank(pack(rules.imagine(view, seat, rng)), legal, rng, think_ms)[0].step

    return decide


def rank(game: PackedState, legal: Sequence[str], rng: Random, think_ms: float) -> list[Candidate]:
    """Return the steps, best first, each with the decider's chance of winning."""
    options = _search(game, legal, rng, think_ms) if loading.ready() else _guess(game, legal)
    return sorted(options, key=lambda option: -option.chance)


def _guess(game: PackedState, legal: Sequence[str]) -> list[Candidate]:
    evaluator, options = new_evaluator(shipped()), []
    for step in legal:
        evaluator.features.fill(0)
        chance = follow(clone(game), evaluator, STEPS.index(step))
        options.append(Candidate(step, chance, evaluator.features.copy()))
    return options


@lru_cache(maxsize=8)
def _evaluator_record(thread: int) -> Any:
    """Each thread has its own, since the kernel works in it without the interpreter's lock."""
    return loading.ready().evaluator_record(new_evaluator(shipped()))


def _search(
    game: PackedState, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Candidate]:
    kernel, seat = loading.ready(), decider(game)
    evaluator, options = _evaluator_record(get_ident()), []
    copies = bytearray(kernel.game_record(game).tobytes()) * len(legal)
    positions = list(np.frombuffer(copies, kernel.GAME))
    for step, position in zip(legal, positions, strict=True):
        evaluator["features"].fill(0)
        chance = kernel.follow(position, evaluator, STEPS.index(step))
        options.append(Candidate(step, chance, evaluator["features"].copy()))

    moments = min(NEAREST + int(think_ms / MS_A_MOMENT), FURTHEST)

    def trials(index: int, seed: int, results: Floats) -> float:
        evaluator["work"] = 0
        kernel.model_trials(positions[index], evaluator, seat, seed, moments, results)
        return int(evaluator["work"]) / EVALUATIONS_A_MS

    guesses = [option.chance for option in options]
    at_stake = 2 * sqrt(max(guesses) * (1 - max(guesses)))
    chances = refine(Prior(guesses, GUESS_TRIALS, MARGIN * at_stake), trials, rng, think_ms)
    return [
        option._replace(chance=min(max(chance, 0), 1))
        for option, chance in zip(options, chances, strict=True)
    ]


def chances(state: BelTrainState) -> list[float]:
    """Return each seat's chance of winning. The simple policy finishes any decision under way."""
    seats = len(state.players)
    if state.phase in SET_UP:
        return [1 / seats] * seats
    game, evaluator = pack(state), new_evaluator(shipped())
    settle(game)
    evaluate(game, evaluator)
    return evaluator.chances[:seats]


def no_model(rules: Rules[BelTrainState], rng: Random, think_ms: float) -> Decide:
    """Return `hard` without its model: the simple policy guesses, and plays trials to the end."""
    kernel = loading.wait()

    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        if not legal[1:]:
            return legal[0]
        game, positions = pack(rules.imagine(view, seat, rng)), []
        for step in legal:
            take(after := clone(game), STEPS.index(step))
            positions.append(kernel.game_record(after))

        def trials(index: int, seed: int, results: Floats) -> float:
            turns: int = kernel.plain_trials(positions[index], seat, seed, LONGEST_PLAYOUT, results)
            return (turns + len(results)) / TURNS_A_MS

        favourite = STEPS[careful_step(game)]
        guesses = [FAVOURITE_BONUS * (step == favourite) for step in legal]
        worth = refine(Prior(guesses, PLAYOUT_GUESS_TRIALS, PLAYOUT_MARGIN), trials, rng, think_ms)
        return legal[worth.index(max(worth))]

    return decide
