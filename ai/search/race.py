"""Compares steps by trying them all in the same imagined worlds, so that luck cancels out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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


class Prior(NamedTuple):
    """What a model says of the steps before any trial."""

    guesses: Sequence[float]
    trials: float
    """How many trials a guess counts for."""
    margin: float
    """How far behind the leader a guess can be and still turn out best."""


class Means(list[float]):
    """Each step's mean over several trials, which a race with a prior takes in place of one."""

    def __init__(self, means: Iterable[float], trials: int) -> None:
        super().__init__(means)
        self.trials = trials


def race(
    steps: Sequence[str],
    trial: Trial,
    budget: Budget,
    head_start: float = 0,
    caution: float = 0,
    prior: Prior | None = None,
) -> list[Estimate]:
    """Rank steps by trials, and drop the worse ones on the way. Ties keep their order.

    With a `prior`, a step is dropped once it is behind by a margin that narrows as trials add up,
    and the race ends when one is left. Otherwise each round drops the worse half. The first step's
    total then gets `head_start`, so that a few lucky trials do not overrule a good guess. With
    `caution`, it is overtaken only by one that is ahead by so many standard errors.
    """
    field = _ByMargin(steps, prior) if prior else _ByHalves(steps, head_start, caution)
    for share in field.rounds():
        while not field.is_decided and not budget.spent(share) and (values := trial(field.runners)):
            field.add(values)
    return field.estimates()


class _ByMargin:
    def __init__(self, steps: Sequence[str], prior: Prior) -> None:
        self.runners, self.prior, self.count = list(steps), prior, prior.trials
        self.totals = {s: g * prior.trials for s, g in zip(steps, prior.guesses, strict=True)}
        self.gaps = dict.fromkeys(steps, 0.0)
        self.add(Means([0] * len(steps), 0))

    def rounds(self) -> Iterator[float]:
        yield 1

    def add(self, values: Sequence[float]) -> None:
        trials = values.trials if isinstance(values, Means) else 1
        for step, value in zip(self.runners, values, strict=True):
            self.totals[step] += value * trials
        self.count += trials
        self.top = max(self.totals[step] for step in self.runners) / self.count
        self.gaps |= {step: self.top - self.totals[step] / self.count for step in self.runners}
        self.margin = self.prior.margin * sqrt(self.prior.trials / self.count)
        self.runners = [step for step in self.runners if self.gaps[step] <= self.margin]
        self.is_decided = len(self.runners) < 2

    def estimates(self) -> list[Estimate]:
        ranked = sorted(self.gaps.items(), key=lambda item: item[1])
        return [
            Estimate(s, self.top - gap, self.margin, gap <= self.margin / 2) for s, gap in ranked
        ]


class _ByHalves:
    is_decided = False

    def __init__(self, steps: Sequence[str], head_start: float, caution: float) -> None:
        self.steps, self.head_start, self.caution = steps, head_start, caution
        self.runners = list(steps)
        self.results: dict[str, list[float]] = {step: [] for step in steps}

    def rounds(self) -> Iterator[float]:
        """Yield the share of the time at which each round ends."""
        first, runners, results = self.steps[0], self.runners, self.results
        rounds = max(1, ceil(log2(len(runners))))
        for finished in range(1, rounds + 1):
            yield finished / rounds
            if results[runners[0]]:
                holder = first if first in runners else runners[0]
                leads = {s: _lead(results[s], results[holder], self.caution) for s in runners}
                leads[holder] += self.head_start * (holder == first)
                runners.sort(key=lambda step: (-leads[step], step != holder))
                del runners[ceil(len(runners) / 2) :]

    def add(self, values: Sequence[float]) -> None:
        for step, value in zip(self.runners, values, strict=True):
            self.results[step].append(value)

    def estimates(self) -> list[Estimate]:
        winner, results = self.runners[0], self.results
        if not (best := results[winner]):
            return [Estimate(step, None) for step in self.steps]
        gaps = {step: _gap(best, values) for step, values in results.items()}
        estimates = []
        for step in sorted(self.steps, key=lambda step: (step != winner, gaps[step])):
            doubt = _error([one - other for one, other in zip(best, results[step], strict=False)])
            error = _error(best) if step == winner else max(_error(best), doubt)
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
