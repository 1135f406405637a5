"""Trains a model of any game for a time or a count of generations, on joblib's current backend."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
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

RATES, EPSILONS, TRACE_DECAYS, REACHES = (3e-3, 1e-4), (0.2, 0.05), (0.85, 0.6), (1 / 8, 1 / 60)
"""At the start of a run and at its end: long strides at first, and then care."""
HEAD_START = 0.3
"""The share of that schedule which a model that is already trained skips."""
WARM_UP = 0.02
GENERATIONS, SHORTEST_SECONDS, LONGEST_SECONDS = 120, 0.2, 4.0
LONGEST_GAME_SECONDS = 20
REPLAYS, MOST_SAMPLES = 6, 40_000
"""Samples are fitted in this many generations, the newest first if there are too many."""
COUNTED_BATCHES, CURVE_POINTS = 2, 10

Play = Callable[[Style], Iterator[Batch]]
"""Sets a generation's games going."""


def train_for(model: Model, seconds: float, seed: int, path: Path) -> Iterator[float]:
    """Improve `model` until its run has had `seconds`. Save it, and yield the share that is done,
    after each generation.
    """
    card, each = model.card, min(max(seconds / GENERATIONS, SHORTEST_SECONDS), LONGEST_SECONDS)

    def play(style: Style) -> Iterator[Batch]:
        limit = max(each, min(LONGEST_GAME_SECONDS, seconds - card.seconds))
        return _play(model, style, seed, effective_n_jobs(None), each, limit)

    def progress() -> float:
        card.seconds = perf_counter() - began
        return card.seconds / seconds

    if model.simulator:  # Compiling would use up the long strides.
        list(play(_style(card, 0)))
    began = perf_counter() - card.seconds
    return _train(model, play, card.seconds / seconds, progress, seed, path)


def train_until(model: Model, generation: int, seed: int, path: Path) -> Iterator[float]:
    """Do as `train_for` in a game's simulator, by count, so that the seed decides the result."""

    def play(style: Style) -> Iterator[Batch]:
        return _play(model, style, seed, COUNTED_BATCHES, inf, inf)

    def progress() -> float:
        return model.card.generation / generation

    return _train(model, play, progress(), progress, seed, path)


def _train(
    model: Model, play: Play, done: float, progress: Callable[[], float], seed: int, path: Path
) -> Iterator[float]:
    card, recent, forecasts = model.card, list[Batch](), list[Forecasts]()
    playing = play(_style(card, done)) if done < 1 else iter(())
    while done < 1:
        batches = list(playing)
        finished = [game for batch in batches for game in batch.forecasts]
        card.generation += 1
        card.games += sum(len(batch.results or batch.forecasts) for batch in batches)
        before, done = done, min(progress(), 1)
        if card.deals:
            results = [gains for batch in batches for gains in batch.results]
            card.deals.results = [*results, *card.deals.results][:RESULTS]
        if done < 1:  # The workers play on while the network is fitted.
            playing = play(_style(card, done))
        recent = [*batches, *recent][: REPLAYS * len(batches)]
        _fit(model, recent, _scheduled(RATES, card, done), seed)
        forecasts += finished
        is_due = int(done * CURVE_POINTS) > int(before * CURVE_POINTS)
        if is_due and (point := metrics(forecasts)):
            # A new dict, since the old one may be on its way to a worker.
            card.curve, forecasts = card.curve | {card.generation: point}, []
        model.save(path)
        yield done


def _scheduled(ends: tuple[float, float], card: Card, done: float) -> float:
    share = done + HEAD_START * (1 - done) * bool(card.runs)
    return float(ends[0] * (ends[1] / ends[0]) ** share)


def _style(card: Card, done: float) -> Style:
    schedules = (EPSILONS, TRACE_DECAYS, REACHES)
    epsilon, decay, reach = (_scheduled(ends, card, done) for ends in schedules)
    is_warm_up = not card.runs and done < WARM_UP
    return Style(epsilon, 1 if is_warm_up else decay, reach, is_warm_up)


def _play(
    model: Model, style: Style, seed: int, count: int, seconds: float, limit: float
) -> Iterator[Batch]:
    card, task = model.card, delayed(play_batch)
    names = [f"{seed}/{card.generation}/{n}" for n in range(count)]
    tasks = [task(card, model.network, style, name, seconds, limit) for name in names]
    batches: Iterator[Batch] = Parallel(return_as="generator")(tasks)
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
