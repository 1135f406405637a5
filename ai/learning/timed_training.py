"""Trains a model of any game for a given time, on joblib's current backend."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs
from threadpoolctl import threadpool_limits

from tapete.ai.learning.calibration import Forecasts, metrics
from tapete.ai.learning.episodes import Style, play_batch
from tapete.ai.learning.fitting import fit_shares
from tapete.ai.learning.model import Model

RATES, EPSILONS, TRACE_DECAYS = (2e-3, 2e-4), (0.2, 0.03), (0.9, 0.6)
"""At the start of a run and at its end: long strides at first, and then care."""
HEAD_START = 0.3
"""The share of that schedule which a model that is already trained skips."""
WARM_UP = 0.04
GENERATIONS, SHORTEST_SECONDS, LONGEST_SECONDS = 120, 0.2, 4.0
LONGEST_GAME_SECONDS = 20
REPLAYS, MOST_SAMPLES = 6, 40_000
"""Samples are fitted in this many generations, the newest first if there are too many."""
CURVE_POINTS = 10


def train_for(model: Model, seconds: float, seed: int, path: Path) -> Iterator[float]:
    """Improve `model` until its run has had `seconds`, saving it after each generation."""
    card, began = model.card, perf_counter() - model.card.seconds
    each = min(max(seconds / GENERATIONS, SHORTEST_SECONDS), LONGEST_SECONDS)
    recent: list[tuple[np.ndarray, np.ndarray]] = []
    forecasts: list[Forecasts] = []
    while card.seconds < seconds:
        done = card.seconds / seconds
        share = done + HEAD_START * (1 - done) * bool(card.runs)
        rate, epsilon, decay = (a * (b / a) ** share for a, b in (RATES, EPSILONS, TRACE_DECAYS))
        style = Style(epsilon, decay, is_warm_up=share < WARM_UP)
        limit = max(each, min(LONGEST_GAME_SECONDS, seconds - card.seconds))
        card.generation += 1
        batches = Parallel()(
            delayed(play_batch)(card, model.network, style, name, each, limit)
            for name in (f"{seed}/{card.generation}/{n}" for n in range(effective_n_jobs(None)))
        )
        if inputs := [row for batch in batches for row in batch.inputs]:
            targets = np.array([row for batch in batches for row in batch.targets], np.float32)
            recent = [(np.array(inputs, np.float16), targets), *recent[: REPLAYS - 1]]
            samples = (np.concatenate(part)[:MOST_SAMPLES] for part in zip(*recent, strict=True))
            rng = np.random.default_rng([seed, card.generation])
            with threadpool_limits(1):  # Faster on so small a network.
                model.network = fit_shares(model.network, next(samples), next(samples), rate, rng)
        finished = [game for batch in batches for game in batch.forecasts]
        forecasts += finished
        card.games, card.seconds = card.games + len(finished), perf_counter() - began
        is_due = int(card.seconds / seconds * CURVE_POINTS) > int(done * CURVE_POINTS)
        if is_due and (point := metrics(forecasts)):
            card.curve[card.generation], forecasts = point, []
        model.save(path)
        yield min(card.seconds, seconds)
