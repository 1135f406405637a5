"""Compares steps by trying them all in the same imagined worlds, so that luck cancels out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from math import ceil, log2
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


class Estimate(NamedTuple):
    step: str
    value: float | None
    """`None` if there was no time for a single trial."""


def race(
    steps: Sequence[str], trial: Trial, budget: Budget, head_start: float = 0
) -> list[Estimate]:
    """Rank steps by sequential halving: each round drops the worse half.

    Ties keep their order. The first step's total gets `head_start`, so that a few lucky trials
    do not overrule a good guess.
    """
    results: dict[str, list[float]] = {step: [] for step in steps}
    runners = list(steps)
    rounds = max(1, ceil(log2(len(steps))))
    for finished in range(1, rounds + 1):
        while not budget.spent(finished / rounds) and (values := trial(runners)):
            for step, value in zip(runners, values, strict=True):
                results[step].append(value)
        if results[runners[0]]:
            runners.sort(key=lambda step: -sum(results[step]) - head_start * (step == steps[0]))
            del runners[ceil(len(runners) / 2) :]
    best = results[runners[0]]
    if not best:
        return [Estimate(step, None) for step in steps]
    gaps = {step: _gap(best, values) for step, values in results.items()}
    ranked = sorted(steps, key=lambda step: (step != runners[0], gaps[step]))
    return [Estimate(step, fmean(best) - gaps[step]) for step in ranked]


def _gap(best: Sequence[float], other: Sequence[float]) -> float:
    """Return how far a step fell behind the best, in the worlds in which both were tried."""
    return max(0, fmean(best[: len(other)]) - fmean(other))
