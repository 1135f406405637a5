"""Races steps in sampled worlds, which a game's heuristic plays out."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any

from tapete.ai.heuristics import best_step
from tapete.ai.search.guide import Guide, Shares, guess, outcome
from tapete.ai.search.ismcts import HORIZON
from tapete.ai.search.luck import SharedLuck
from tapete.ai.search.race import Budget, Estimate, race
from tapete.engine.messages import Json
from tapete.engine.rules import Chance, Rules

CAUTION = 1.2
"""The standard errors by which a step must beat the heuristic's choice."""
FEWEST_TRIALS = 6
"""With time for fewer, a player keeps the heuristic's choice and stops thinking."""
CANDIDATES = 4


class Rollouts:
    def __init__(
        self, rules: Rules[Any], view: Json, seat: int, rng: Random, budget: Budget, guide: Guide
    ) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        self.rng, self.budget, self.guide = rng, budget, guide

    def improve_heuristic(self, steps: Sequence[str], *, thorough: bool) -> list[Estimate]:
        """`steps` are in the heuristic's order."""
        if thorough:
            return race(steps, self._trial, self.budget, caution=CAUTION)
        runners = list(steps[:CANDIDATES])
        if not (first := self._trial(runners, 1 / FEWEST_TRIALS)):
            return [Estimate(step, None) for step in steps]
        unused = [first]

        def trial(left: Sequence[str]) -> list[float] | None:
            return unused.pop() if unused and left == runners else self._trial(left)

        ranked = race(runners, trial, self.budget, caution=CAUTION)
        return ranked + [Estimate(step, None) for step in steps[CANDIDATES:]]

    def _trial(self, steps: Sequence[str], share: float = 1) -> list[float] | None:
        world, luck = self.rules.imagine(self.view, self.seat, self.rng), SharedLuck(self.rng)
        values = []
        for step in steps:
            state, _ = self.rules.apply(world, self.seat, step)
            if (shares := self._play_on(state, luck.playout(), share)) is None:
                return None
            values.append(shares.get(self.seat, 0))
        return values

    def _play_on(self, state: Any, luck: Callable[[Chance], str], share: float) -> Shares | None:
        rules, heuristic = self.rules, self.guide.heuristic
        assert heuristic
        for depth in count(1):
            if self.budget.spent(share):
                break
            if shares := outcome(rules, state):
                return shares
            if depth == HORIZON and (shares := guess(rules, state, self.guide.tally())):
                return shares
            if chance := rules.chance(state):
                seat, step = chance.seat, luck(chance)
            else:
                seat = rules.deciders(state)[0]
                steps = rules.onward(rules.legal(state, seat))
                step = best_step(heuristic, rules, state, seat, steps)
            state = rules.advance(state, seat, step)
        return None
