"""Depth-first search of one world.

It is alpha-beta between two sides and max^n among more, and takes the expectation over chance.
Depth counts the decisions that have more than one option.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Any

from tapete.ai.search.guide import Shares, outcome, team_of, teams_of
from tapete.ai.search.race import Budget
from tapete.engine.rules import Chance, Rules

DEEPEST = 40
OUTCOMES = 36
"""The most outcomes that are followed from one run of rolls or draws. More are sampled."""
HASTE = 1e-5
"""What each decision on the way takes from a win, so that a won game gets finished."""

Leaves = Callable[[Sequence[Any]], Sequence[Shares]]


class Unfinished(Exception):
    """Time ran out, or a search for the end of the game went too deep."""


class Lookahead:
    def __init__(
        self,
        rules: Rules[Any],
        world: Any,
        seat: int,
        seats: int,
        budget: Budget,
        leaves: Leaves | None = None,
    ) -> None:
        """Without `leaves` to value unfinished games, only a search to the end succeeds."""
        self.rules, self.world, self.seat = rules, world, seat
        self.budget, self.leaves = budget, leaves
        self.team, self.has_two_sides = team_of(world, seat), len(teams_of(world, seats)) <= 2
        self.luck = Random()
        self.is_exact = False

    def deepen(self, steps: Sequence[str], seed: int, *, prune: bool) -> dict[str, float]:
        """Return the steps' values at the greatest depth that time allows, best first."""
        assert self.leaves
        first = self.leaves([self._after(self.world, self.seat, step) for step in steps])
        values = _best_first({s: v.get(self.seat, 0) for s, v in zip(steps, first, strict=True)})
        with suppress(Unfinished):
            for depth in range(1, DEEPEST):
                values = _best_first(self.search(list(values), seed, depth, prune=prune))
                if self.is_exact:
                    return values
        self.is_exact = False
        return values

    def search(
        self, steps: Sequence[str], seed: int, depth: int = DEEPEST, *, prune: bool = False
    ) -> dict[str, float]:
        """Return each step's value. With `prune`, all but the best may be upper bounds."""
        values, low, self.is_exact = {}, -inf, True
        for step in steps:
            self.luck.seed(seed)
            state = self._after(self.world, self.seat, step)
            values[step] = self._value(state, depth, low, inf, OUTCOMES).get(self.seat, 0)
            low = max(low, values[step]) if prune else low
        return values

    def _value(self, state: Any, depth: int, low: float, high: float, width: int) -> Shares:
        rules = self.rules
        while not (shares := outcome(rules, state)):
            if self.budget.spent():
                raise Unfinished
            if chance := rules.chance(state):
                seat, odds = chance.seat, self._odds(chance, width)
                if len(odds) > 1:
                    return self._expectation(state, seat, odds, depth, width // len(odds))
                steps: Sequence[str] = list(odds)
            else:
                seat = rules.deciders(state)[0]
                if len(steps := rules.onward(rules.legal(state, seat))) > 1:
                    return self._decision(state, seat, steps, depth, low, high)
            state = self._after(state, seat, steps[0])
        delay = HASTE * (DEEPEST - depth)
        hastened = {seat: share * (1 - delay) for seat, share in shares.items()}
        return hastened | {self.seat: hastened.get(self.seat, 0) + delay / 10}

    def _decision(
        self, state: Any, seat: int, steps: Sequence[str], depth: int, low: float, high: float
    ) -> Shares:
        is_rival = self.has_two_sides and seat not in self.team

        def liking(shares: Shares) -> float:
            return -shares.get(self.seat, 0) if is_rival else shares.get(seat, 0)

        states = [self._after(state, seat, step) for step in steps]
        if self.leaves:
            guesses = self.leaves(states)
            if depth == 1:
                self.is_exact = False
                return max(guesses, key=liking)
            order = sorted(range(len(states)), key=lambda index: -liking(guesses[index]))
            states = [states[index] for index in order]
        elif depth == 1:
            raise Unfinished
        found = []
        for each in states:
            found.append(self._value(each, depth - 1, low, high, OUTCOMES))
            if self.has_two_sides:
                own = found[-1].get(self.seat, 0)
                low, high = (low, min(high, own)) if is_rival else (max(low, own), high)
                if low >= high:
                    break
        return max(found, key=liking)

    def _expectation(
        self, state: Any, seat: int | None, odds: Mapping[str, float], depth: int, width: int
    ) -> Shares:
        mean, total = defaultdict[int, float](float), sum(odds.values())
        for step, weight in odds.items():
            shares = self._value(self._after(state, seat, step), depth, -inf, inf, width)
            for each, share in shares.items():
                mean[each] += share * weight / total
        return mean

    def _odds(self, chance: Chance, width: int) -> Mapping[str, float]:
        if len(chance.outcomes) <= width:
            return chance.outcomes
        self.is_exact = False
        odds = defaultdict[str, float](float)
        for step in self.luck.choices([*chance.outcomes], [*chance.outcomes.values()], k=width):
            odds[step] += 1
        return odds

    def _after(self, state: Any, seat: int | None, step: str) -> Any:
        return self.rules.apply(state, seat, step)[0]


def _best_first(values: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(values.items(), key=lambda item: -item[1]))
