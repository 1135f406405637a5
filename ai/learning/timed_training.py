"""Trains a model of any game for a given time, on joblib's current backend."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs
from threadpoolctl import threadpool_limits

from tapete.ai.learning.calibration import Forecasts, metrics
from tapete.ai.learning.deals import RESULTS
from tapete.ai.learning.episodes import Batch, Style, play_by_rules
from tapete.ai.learning.fitting import fit_shares
from tapete.ai.learning.model import Card, Model
from tapete.ai.learning.network import Network

RATES, EPSILONS, TRACE_DECAYS = (3e-3, 1e-4), (0.2, 0.05), (0.85, 0.6)
"""At the start of a run and at its end: long strides at first, and then care."""
HEAD_START = 0.3
"""The share of that schedule which a model that is already trained skips."""
WARM_UP = 0.02
GENERATIONS, SHORTEST_SECONDS, LONGEST_SECONDS = 120, 0.2, 4.0
LONGEST_GAME_SECONDS = 20
REPLAYS, MOST_SAMPLES = 6, 40_000
"""Samples are fitted in this many generations, the newest first if there are too many."""
CURVE_POINTS = 10


def train_for(model: Model, seconds: float, seed: int, path: Path) -> Iterator[float]:
    """Improve `model` until its run has had `seconds`, saving it after each generation."""
    card, began = model.card, perf_counter() - model.card.seconds
    recent: list[Batch] = []
    forecasts: list[Forecasts] = []
    playing = _play(model, seconds, seed)
    while card.seconds < seconds:
        batches, done = list(playing), card.seconds / seconds
        finished = [game for batch in batches for game in batch.forecasts]
        card.generation, card.games = card.generation + 1, card.games + len(finished)
        card.seconds = perf_counter() - began
        if card.deals:
            results = [gains for batch in batches for gains in batch.results]
            card.deals.results = [*results, *card.deals.results][:RESULTS]
        if card.seconds < seconds:  # The workers play on while the network is fitted.
            playing = _play(model, seconds, seed)
        recent = [*batches, *recent][: REPLAYS * len(batches)]
        _fit(model, recent, _scheduled(RATES, card, seconds), seed)
        forecasts += finished
        is_due = int(card.seconds / seconds * CURVE_POINTS) > int(done * CURVE_POINTS)
        if is_due and (point := metrics(forecasts)):
            card.curve[card.generation], forecasts = point, []
        model.save(path)
        yield min(card.seconds, seconds)


def _scheduled(ends: tuple[float, float], card: Card, seconds: float) -> float:
    done = min(card.seconds / seconds, 1)
    share = done + HEAD_START * (1 - done) * bool(card.runs)
    return float(ends[0] * (ends[1] / ends[0]) ** share)


def _play(model: Model, seconds: float, seed: int) -> Iterator[Batch]:
    card = model.card
    each = min(max(seconds / GENERATIONS, SHORTEST_SECONDS), LONGEST_SECONDS)
    limit = max(each, min(LONGEST_GAME_SECONDS, seconds - card.seconds))
    epsilon, decay = (_scheduled(ends, card, seconds) for ends in (EPSILONS, TRACE_DECAYS))
    is_warm_up = not card.runs and card.seconds < WARM_UP * seconds
    style = Style(epsilon, 1 if is_warm_up else decay, is_warm_up)
    names = [f"{seed}/{card.generation}/{n}" for n in range(effective_n_jobs(None))]
    batches: Iterator[Batch] = Parallel(return_as="generator")(
        delayed(play_batch)(card, model.network, style, name, each, limit) for name in names
    )
    return batches


def play_batch(
    card: Card, network: Network, style: Style, seed: str, seconds: float, limit: float
) -> Batch:
    model = Model(card, network)
    with threadpool_limits(1):  # Faster on so small a network.
        if not model.simulator or not card.deals:
            return play_by_rules(model, style, seed, seconds, limit)
        from tapete.ai.learning.packed_play import play_packed  # Other games can spare numba.

        return play_packed(model, model.simulator, style, seed, seconds)


def _fit(model: Model, batches: Sequence[Batch], rate: float, seed: int) -> None:
    inputs = np.concatenate([batch.inputs for batch in batches])[:MOST_SAMPLES]
    targets = np.concatenate([batch.targets for batch in batches])[:MOST_SAMPLES]
    rng = np.random.default_rng([seed, model.card.generation])
    if len(inputs):
        with threadpool_limits(1):  # Faster on so small a network.
            model.network = fit_shares(model.network, inputs, targets, rate, rng, model.seats)
