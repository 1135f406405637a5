"""Feeds the kernel's trials to the race, in batches and by counted work."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

import numpy as np

from tapete.ai.learning.network import Floats
from tapete.ai.search.race import Budget, Means, Prior, race

Trials = Callable[[int, int, Floats], float]
"""Takes an option's index and a seed, fills an array with results, and returns the work in ms."""

LONGEST_BATCH_MS = 10
"""So that the clock is looked at often enough."""


def refine(prior: Prior, trials: Trials, rng: Random, think_ms: float) -> list[float]:
    """Return a better estimate for each guess.

    Work is counted, not timed, so that the result follows from `rng` on any machine. The clock
    only cuts short a long thought on a slow one.
    """
    size, work = 1, 0.0

    def batch(runners: Sequence[str]) -> Means | None:
        nonlocal size, work
        if not size or work >= think_ms:
            return None
        seed, results, cost = rng.getrandbits(31), np.empty(size, np.float32), 1e-3
        means = Means((), size)
        for option in runners:
            cost += trials(int(option), seed, results)
            means.append(fmean(results.tolist()))
        work += cost
        size = min(2 * size, int(min(think_ms - work, LONGEST_BATCH_MS) * size / cost))
        return means

    options = [str(index) for index in range(len(prior.guesses))]
    deadline = Budget(think_ms + max(think_ms / 4, 50))
    values = {each.step: each.value for each in race(options, batch, deadline, prior=prior)}
    return [values[option] or 0 for option in options]
