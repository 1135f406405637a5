"""Races steps in sampled worlds, playing on by a game's heuristic or by its model."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from tapete.ai.heuristics import best_step
from tapete.ai.search.guide import MODEL_ERROR, MODEL_RESOLUTION, Guide, Shares, guess, outcome
from tapete.ai.search.ismcts import HORIZON
from tapete.ai.search.race import Budget, Estimate, race
from tapete.engine.messages import Json
from tapete.engine.play import sample
from tapete.engine.rules import Rules

CAUTION = 1.2
"""The standard errors by which a step must beat the heuristic's choice."""
FEWEST_TRIALS = 6
"""With time for fewer, a player keeps the heuristic's choice and stops thinking."""
CANDIDATES = 4
GUESS_WORLDS, GUESS_TRIALS = 10, 10
"""The worlds behind the model's first guess, and how many trials that guess counts for."""


class Rollouts:
    def __init__(
        self, rules: Rules[Any], view: Json, seat: int, rng: Random, budget: Budget, guide: Guide
    ) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        self.rng, self.budget, self.guide = rng, budget, guide
        self.luck = Random()  # Apart from the players' choices, so that all steps share it.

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

    def improve_model(self, world: Any, steps: Sequence[str]) -> list[Estimate]:
        assert self.guide.model
        values = self.guide.model.step_values(world, self.seat, steps, self.rng, GUESS_WORLDS)
        guesses = {s: v.get(self.seat, 0) for s, v in zip(steps, values, strict=True)}
        runners = sorted(steps, key=lambda step: -guesses[step])[:CANDIDATES]
        totals, trials = [GUESS_TRIALS * guesses[step] for step in runners], GUESS_TRIALS
        while results := self._trial(runners):
            totals, trials = [a + b for a, b in zip(totals, results, strict=True)], trials + 1
        worth = {step: total / trials for step, total in zip(runners, totals, strict=True)}
        # What was not tried stays behind what was, by as much as it seemed to be.
        shift = min(worth[step] - guesses[step] for step in runners)
        worth = {step: worth.get(step, guesses[step] + shift) for step in steps}
        least = max(worth.values()) - 2 * MODEL_RESOLUTION
        ranked = sorted(steps, key=lambda step: -worth[step])
        return [Estimate(step, worth[step], MODEL_ERROR, worth[step] >= least) for step in ranked]

    def _trial(self, steps: Sequence[str], share: float = 1) -> list[float] | None:
        world = self.rules.imagine(self.view, self.seat, self.rng)
        seed, values = self.rng.getrandbits(32), []
        for step in steps:
            self.luck.seed(seed)
            state, _ = self.rules.apply(world, self.seat, step)
            if (shares := self._play_on(state, share)) is None:
                return None
            values.append(shares.get(self.seat, 0))
        return values

    def _play_on(self, state: Any, share: float) -> Shares | None:
        """Play to the end of the deal or, with a model, to the seat's next decision."""
        rules, (heuristic, model, score, _) = self.rules, self.guide
        for depth in count(1):
            if self.budget.spent(share):
                break
            if shares := outcome(rules, state):
                return shares
            if depth == HORIZON and not model and (shares := guess(rules, state, score)):
                return shares
            if chance := rules.chance(state):
                state = rules.advance(state, chance.seat, sample(chance, self.luck))
                continue
            seat = rules.deciders(state)[0]
            steps = rules.onward(rules.legal(state, seat))
            if model and steps[1:] and (seat == self.seat or not heuristic):
                values = model.step_values(state, seat, steps, self.rng)
                best = max(range(len(steps)), key=lambda index: values[index].get(seat, 0))
                if seat == self.seat:
                    return values[best]
                step = steps[best]
            else:
                step = best_step(heuristic, rules, state, seat, steps) if heuristic else steps[0]
            state = rules.advance(state, seat, step)
        return None
