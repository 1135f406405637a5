"""How well chances foretell who wins."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from tapete.ai.learning.network import Floats
from tapete.ai.learning.self_play import Lesson, Trajectory

BINS = 10
MOMENTS_A_GAME = 20
"""Evenly spaced, so that a long game counts for no more than a short one."""


class Forecasts(NamedTuple):
    """An entry for each seat that is still in, at some moments."""

    chances: Floats
    shares: Floats
    pars: Floats
    """The chances if all were equal."""


class Metrics(Struct, frozen=True):
    games: int
    log_loss: float
    par_loss: float
    """The log loss of giving every seat that is still in the same chance."""
    calibration_error: float


def forecasts_from(trajectory: Trajectory | Lesson) -> Forecasts | None:
    moments = ((np.arange(MOMENTS_A_GAME) + 0.5) * len(trajectory.chances) / MOMENTS_A_GAME).astype(
        int
    )
    if isinstance(trajectory, Lesson):
        chances, results = trajectory.chances[moments], trajectory.results[moments]
        pars = np.full_like(chances, 1 / chances.shape[1])
        return Forecasts(chances.ravel(), results.ravel(), pars.ravel())
    if trajectory.shares is None:
        return None
    playing = trajectory.playing[moments]
    pars = playing / playing.sum(axis=1, keepdims=True)
    shares = np.broadcast_to(trajectory.shares, playing.shape)
    return Forecasts(trajectory.chances[moments][playing], shares[playing], pars[playing])


def calibration_error(chances: Floats, shares: Floats) -> float:
    """Return the mean gap between chances and wins, within ten equal bands of chance."""
    bands = np.minimum((chances * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bands, chances - shares)).sum() / len(chances))


def metrics(games: Iterable[Forecasts | None]) -> Metrics | None:
    """Score the games that were finished, if there are any."""
    if not (finished := [game for game in games if game]):
        return None
    chances, shares, pars = map(np.concatenate, zip(*finished, strict=True))
    loss, par = (-shares @ np.log(np.maximum(p, 1e-6)) / shares.sum() for p in (chances, pars))
    return Metrics(len(finished), float(loss), float(par), calibration_error(chances, shares))
