"""Refines first guesses at some options by trying them all on the same luck."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tapete.ai.learning.network import Floats
from tapete.ai.search.race import Budget

Trials = Callable[[int, int, Floats], float]
"""Takes an option's index and a seed, fills an array with results, and returns the work in ms."""

LONGEST_BATCH_MS = 10
"""So that the clock is looked at often enough."""


class Prior(NamedTuple):
    trials: float
    """How many trials a first guess counts for."""
    margin: float
    """How far behind the leader a first guess can be and still turn out best."""


def refine(
    guesses: Sequence[float], trials: Trials, prior: Prior, rng: Random, think_ms: float
) -> list[float]:
    """Return a better estimate for each option, stopping early once one is clearly best.

    Work is counted, not timed, so that the result follows from `rng` on any machine. The clock
    only cuts short a long thought on a slow one.
    """
    deadline = Budget(think_ms + max(think_ms / 4, 50))
    totals = [guess * prior.trials for guess in guesses]
    gaps = [max(guesses) - guess for guess in guesses]
    runners = list(range(len(guesses)))
    count, batch, work = prior.trials, 1, 0.0
    while batch and work < think_ms and not deadline.spent():
        margin = prior.margin * sqrt(prior.trials / count)
        if len(runners := [each for each in runners if gaps[each] <= margin]) < 2:
            break
        seed, results, cost = rng.getrandbits(31), np.empty(batch, np.float32), 1e-3
        for each in runners:
            cost += trials(each, seed, results)
            totals[each] += fmean(results.tolist()) * batch
        count, work = count + batch, work + cost
        best = max(totals[each] for each in runners)
        for each in runners:
            gaps[each] = (best - totals[each]) / count
        batch = min(2 * batch, int(min(think_ms - work, LONGEST_BATCH_MS) * batch / cost))
    top = max(totals[each] for each in runners) / count
    return [top - gap for gap in gaps]
