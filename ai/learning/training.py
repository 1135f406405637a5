"""Generations of self-play: the network plays, learns from those games, and plays again.

Every game and every shuffle follows from the plan's seed, so neither the number of workers nor an
interruption changes the result.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from joblib import Parallel, delayed
from msgspec import Struct
from threadpoolctl import threadpool_limits

from tapete.ai.learning import network as networks
from tapete.ai.learning.calibration import Forecasts, Metrics, forecasts_from, metrics
from tapete.ai.learning.fitting import Samples, fit, fit_shares, joined, samples_from
from tapete.ai.learning.network import Network
from tapete.ai.learning.self_play import Lesson, SelfPlay
from tapete.engine.messages import Json, Refusal

RATES = (1.5e-3, 5e-5)
HORIZONS = (200, 20)
"""In the first generation and in the last: long strides at first, and then care."""
HEAD_START = 0.3
"""The share of that schedule which a model that is already trained skips."""
TESTS = 10
GAMES_A_TASK = 8

Result = TypeVar("Result")


class Plan(Struct, frozen=True):
    module: str
    seed: int
    generations: int
    games: int
    """In each generation."""
    test_games: int
    """In each test. They are never trained on."""
    start: str | None = None
    """The file of a model to improve."""


class Progress(Struct):
    """The notes in a model's file, which is also its checkpoint."""

    plan: Plan
    generation: int = 0
    moments: int = 0
    curve: dict[int, Metrics] = {}
    """By generation."""


def resume(self_play: SelfPlay, plan: Plan, path: Path) -> tuple[Network, Progress]:
    """Return where the training in a file stopped, or a fresh start if there is no such file."""
    if not path.exists():
        if plan.start:
            return _load(self_play, Path(plan.start))[0], Progress(plan)
        rng = np.random.default_rng(plan.seed)
        return networks.untrained(self_play.sizes, rng, self_play.outputs), Progress(plan)
    network, notes = _load(self_play, path)
    try:
        progress = msgspec.convert(notes, Progress, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refusal("bad-input", f"{path} is not a checkpoint: {error}") from error
    if progress.plan != plan:
        began = ", ".join(f"{k} {v}" for k, v in msgspec.structs.asdict(progress.plan).items())
        raise Refusal("bad-input", f"{path} was begun with other settings: {began:.200}")
    return network, progress


def _load(self_play: SelfPlay, path: Path) -> tuple[Network, Json]:
    network, notes = networks.load(path)
    if network.sizes != self_play.sizes or len(network.biases[-1]) != self_play.outputs:
        raise Refusal("bad-input", f"{path} is for a network of another shape")
    return network, notes


def train(
    self_play: SelfPlay, network: Network, progress: Progress, path: Path
) -> Iterator[Progress]:
    """Run the remaining generations on joblib's current backend, saving and yielding after each."""
    plan = progress.plan
    self_play.prepare()
    for generation in range(progress.generation + 1, plan.generations + 1):
        share = (generation - 1) / max(plan.generations - 1, 1)
        if plan.start:
            share += HEAD_START * (1 - share)
        rate, horizon = (first * (last / first) ** share for first, last in (RATES, HORIZONS))
        seeds = [f"train/{plan.seed}/{generation}/{game}" for game in range(plan.games)]
        samples = joined(_spread(_samples, seeds, self_play, network, horizon))
        rng = np.random.default_rng([plan.seed, generation])
        with threadpool_limits(1):  # Faster on so small a network, and repeatable.
            if self_play.outputs == 1:
                network = fit(network, samples, rate, rng)
            else:
                network = fit_shares(network, samples.features, samples.targets, rate, rng)
        progress.generation = generation
        progress.moments += len(samples.seats)
        is_due = generation == 1 or generation * TESTS % plan.generations < TESTS
        seeds = [f"test/{plan.seed}/{game}" for game in range(plan.test_games)]
        if is_due and (result := validate(self_play, network, seeds)):
            progress.curve[generation] = result
        networks.save(path, network, msgspec.to_builtins(progress))
        yield progress


def validate(self_play: SelfPlay, network: Network, seeds: list[str]) -> Metrics | None:
    return metrics(_spread(_forecasts, seeds, self_play, network))


def _spread(work: Callable[..., Result], seeds: list[str], *shared: object) -> list[Result]:
    tasks = (delayed(work)(seed, *shared) for seed in seeds)
    return list(Parallel(batch_size=GAMES_A_TASK)(tasks))


def _samples(seed: str, self_play: SelfPlay, network: Network, horizon: float) -> Samples:
    if isinstance(game := self_play.play(network, seed, True), Lesson):
        return Samples(game.inputs, game.targets, np.ones(len(game.inputs), np.intp))
    return samples_from(game, horizon)


def _forecasts(seed: str, self_play: SelfPlay, network: Network) -> Forecasts | None:
    return forecasts_from(self_play.play(network, seed, False))
