"""Refines a model's guess in sampled worlds, which it plays on to the seat's next decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import Any

from tapete.ai.search.guide import MODEL_ERROR, MODEL_RESOLUTION, ValueModel, outcome
from tapete.ai.search.luck import SharedLuck
from tapete.ai.search.race import Budget, Estimate
from tapete.engine.messages import Json
from tapete.engine.rules import Chance, Rules

CANDIDATES, WORLDS_AT_ONCE, GUESS_WORLDS, RIVALS_WORLDS = 4, 2, 8, 2
GUESSING_SHARE = 0.5
GUESS_ERROR, USUAL_NOISE, REACH = 0.02, 0.06, 0.08
"""In units of what is at stake: how far the guess for a step is out, against the others; how far
one trial is; and how far behind a step may be guessed and still be tried."""


@dataclass
class _Playout:
    state: Any
    luck: Callable[[Chance], str]
    value: float | None = None


class Worlds:
    def __init__(
        self,
        rules: Rules[Any],
        view: Json,
        seat: int,
        rng: Random,
        budget: Budget,
        model: ValueModel,
    ) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        self.rng, self.budget, self.model = rng, budget, model

    def rank(self, world: Any, steps: Sequence[str]) -> list[Estimate]:
        looks = self._looks(world, steps)
        worth = {step: fmean(own) for step, own in looks.items()}
        ranked, stake = sorted(steps, key=lambda step: -worth[step]), self.model.stake(world)
        runners = [s for s in ranked[:CANDIDATES] if worth[s] > worth[ranked[0]] - REACH * stake]
        trials: list[list[float]] = []
        while runners[1:] and self.model.samples_worlds and (results := self._trials(runners)):
            trials += results
        if trials:
            refined = _refined([worth[step] for step in runners], trials, stake)
            worth |= dict(zip(runners, refined, strict=True))
            ranked.sort(key=lambda step: -worth[step])
        least = worth[ranked[0]] - 2 * MODEL_RESOLUTION * stake
        noise = {step: 2 * pstdev(own) / sqrt(len(own)) for step, own in looks.items()}
        least -= noise[ranked[0]]
        return [
            Estimate(s, worth[s], max(MODEL_ERROR, noise[s]), worth[s] + noise[s] >= least)
            for s in ranked
        ]

    def _looks(self, world: Any, steps: Sequence[str]) -> dict[str, list[float]]:
        """Ask the model, and ask again for a while if the answer depends on the hidden cards."""
        looks: dict[str, list[float]] = {step: [] for step in steps}
        model = self.model
        is_noisy = model.samples_worlds and model.depends_on_secrets(world, self.seat, steps)
        while True:
            values = model.step_values(world, self.seat, steps, self.rng, GUESS_WORLDS)
            for own, shares in zip(looks.values(), values, strict=True):
                own.append(shares.get(self.seat, 0))
            if not is_noisy or self.budget.spent(GUESSING_SHARE):
                return looks

    def _trials(self, steps: Sequence[str]) -> list[list[float]]:
        """Return each step's value in each of a few worlds, or nothing if time runs out."""
        if self.budget.spent():
            return []
        worlds = [self._playouts(steps) for _ in range(WORLDS_AT_ONCE)]
        going = [each for world in worlds for each in world]
        while asked := [(each, question) for each in going if (question := self._play_on(each))]:
            if self.budget.spent():
                return []
            answers = self.model.weigh([question for _, question in asked], self.rng, RIVALS_WORLDS)
            for (each, (state, seat, own)), values in zip(asked, answers, strict=True):
                shares = [value.get(seat, 0) for value in values]
                if seat == self.seat:
                    each.value = max(shares)
                else:
                    each.state = self.rules.advance(state, seat, own[shares.index(max(shares))])
            going = [each for each, _ in asked if each.value is None]
        return [[each.value or 0 for each in world] for world in worlds]

    def _playouts(self, steps: Sequence[str]) -> list[_Playout]:
        world, luck = self.rules.imagine(self.view, self.seat, self.rng), SharedLuck(self.rng)
        return [_Playout(self.rules.apply(world, self.seat, s)[0], luck.playout()) for s in steps]

    def _play_on(self, playout: _Playout) -> tuple[Any, int, Sequence[str]] | None:
        """Go on to the next decision and return it, or else to the end."""
        rules = self.rules
        while not (shares := outcome(rules, state := playout.state)):
            if chance := rules.chance(state):
                playout.state = rules.advance(state, chance.seat, playout.luck(chance))
                continue
            seat = rules.deciders(state)[0]
            if len(steps := rules.onward(rules.legal(state, seat))) > 1:
                return state, seat, self.model.shortlist(state, seat, steps)
            playout.state = rules.advance(state, seat, steps[0])
        playout.value = shares.get(self.seat, 0)
        return None


def _refined(
    guesses: Sequence[float], trials: Sequence[Sequence[float]], stake: float
) -> list[float]:
    """Move the guesses towards the trials, the further the more those agree on the gaps."""
    gaps = [[value - fmean(trial) for value in trial] for trial in trials]
    means = [fmean(own) for own in zip(*gaps, strict=True)]
    scatter = sum((gap - mean) ** 2 for own in gaps for gap, mean in zip(own, means, strict=True))
    noise = (scatter / (len(guesses) - 1) + 3 * (USUAL_NOISE * stake) ** 2) / (len(trials) + 2)
    trust = len(trials) / (len(trials) + noise / (GUESS_ERROR * stake) ** 2)
    middle = fmean(guesses)
    return [g + trust * (middle + mean - g) for g, mean in zip(guesses, means, strict=True)]
