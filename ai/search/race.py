"""Compares steps by trying them all in the same imagined worlds, so that luck cancels out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from math import ceil, log2, sqrt
from statistics import fmean
from time import perf_counter, process_time
from typing import NamedTuple

Clock = Callable[[], float]
Trial = Callable[[Sequence[str]], Sequence[float] | None]
"""Imagines one world and returns each step's value in it, or `None` if time ran out first."""


_CLOCK = ContextVar[Clock]("clock", default=perf_counter)


@contextmanager
def budgets_in_cpu_time() -> Iterator[None]:
    """Count only the time that a player gets, so that a busy machine does not weaken it."""
    before = _CLOCK.set(process_time)
    try:
        yield
    finally:
        _CLOCK.reset(before)


class Budget:
    """Thinking time, which starts to run at once."""

    def __init__(self, think_ms: float, clock: Clock | None = None) -> None:
        self._clock = clock or _CLOCK.get()
        self._start = self._clock()
        self._seconds = think_ms / 1000

    def spent(self, share: float = 1) -> bool:
        return self._clock() - self._start >= share * self._seconds

    def part(self, share: float) -> "Budget":
        """Return the first part of this time."""
        part = copy(self)
        part._seconds *= share
        return part


class Estimate(NamedTuple):
    step: str
    value: float | None
    """`None` if there was no time for a single trial."""
    error: float = 0
    """Half the width of the value's 95% interval."""
    close: bool = False
    """It cannot be told from the best step."""


def race(
    steps: Sequence[str], trial: Trial, budget: Budget, head_start: float = 0, caution: float = 0
) -> list[Estimate]:
    """Rank steps by sequential halving: each round drops the worse half.

    Ties keep their order. The first step's total gets `head_start`, so that a few lucky trials
    do not overrule a good guess. With `caution`, the first step is overtaken only by one that is
    ahead by so many standard errors.
    """
    results: dict[str, list[float]] = {step: [] for step in steps}
    runners = list(steps)
    rounds = max(1, ceil(log2(len(steps))))
    for finished in range(1, rounds + 1):
        while not budget.spent(finished / rounds) and (values := trial(runners)):
            for step, value in zip(runners, values, strict=True):
                results[step].append(value)
        if results[runners[0]]:
            holder = steps[0] if steps[0] in runners else runners[0]
            leads = {step: _lead(results[step], results[holder], caution) for step in runners}
            leads[holder] += head_start * (holder == steps[0])
            runners.sort(key=lambda step: (-leads[step], step != holder))
            del runners[ceil(len(runners) / 2) :]
    best = results[runners[0]]
    if not best:
        return [Estimate(step, None) for step in steps]
    gaps = {step: _gap(best, values) for step, values in results.items()}
    ranked = sorted(steps, key=lambda step: (step != runners[0], gaps[step]))
    estimates = []
    for step in ranked:
        doubt = _error([one - other for one, other in zip(best, results[step], strict=False)])
        error = _error(best) if step == runners[0] else max(_error(best), doubt)
        estimates.append(Estimate(step, fmean(best) - gaps[step], error, gaps[step] <= doubt))
    return estimates


def _lead(own: Sequence[float], other: Sequence[float], caution: float) -> float:
    gaps = [one - two for one, two in zip(own, other, strict=True)]
    return sum(gaps) - caution * sqrt(sum(gap * gap for gap in gaps))


def _error(values: Sequence[float]) -> float:
    """One whole win's worth of scatter is added, since a few trials may all agree by luck."""
    mean = fmean(values)
    return 2 * sqrt(1 + sum((value - mean) ** 2 for value in values)) / len(values)


def _gap(best: Sequence[float], other: Sequence[float]) -> float:
    """Return how far a step fell behind the best, in the worlds in which both were tried."""
    return max(0, fmean(best[: len(other)]) - fmean(other))
