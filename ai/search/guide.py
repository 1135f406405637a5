"""What a search knows of a game beyond its rules, and how it values a state."""

from collections.abc import Callable, Mapping, Sequence
from math import exp
from random import Random
from typing import Any, NamedTuple, Protocol

from tapete.ai.heuristics import Heuristic
from tapete.ai.search.turns import TurnModel
from tapete.engine.kit.state import ZoneState
from tapete.engine.rules import Rules

Shares = Mapping[int, float]
"""Each seat's share of the win. Partners split theirs, and a seat that is left out has none."""
Score = Callable[[Rules[Any], Any], Sequence[float]]
"""Returns each seat's running score, higher being better."""

LEAD_ODDS = 2.5
"""The log-odds of winning a match that a lead as large as its target stands for."""
MODEL_ERROR, MODEL_RESOLUTION = 0.05, 0.01
"""How far a model's chance may be out, and the least gap between two steps that it can tell."""
SHORTLIST = 4
"""Of many steps, a model that plays values only so many of the heuristic's best."""


class ValueModel(Protocol):
    seats: int
    samples_worlds: bool
    """False if `imagine` is too poor a guess of the hidden cards to search in."""

    def values(self, states: Sequence[Any], seat: int) -> list[Shares]:
        """Value states that a decision has just led to, by what `seat` sees of them."""

    def step_values(
        self, state: Any, seat: int, steps: Sequence[str], rng: Random, worlds: int = ...
    ) -> list[Shares]:
        """Value a seat's steps without using what `state` hides from it."""

    def weigh(
        self, decisions: Sequence[tuple[Any, int, Sequence[str]]], rng: Random, worlds: int
    ) -> list[list[Shares]]:
        """Do as `step_values` for several states, seats and steps at once."""

    def depends_on_secrets(self, state: Any, seat: int, steps: Sequence[str]) -> bool:
        """Say whether `step_values` samples what is hidden, so that its answers vary."""

    def shortlist(self, state: Any, seat: int, steps: Sequence[str]) -> Sequence[str]:
        """Return the steps that are worth valuing."""

    def stake(self, state: Any) -> float:
        """Return the share of the win that hangs on the game, or on the deal in play."""


class Tally(NamedTuple):
    """A game's running score."""

    score: Score
    slope: float
    """The log-odds that a point stands for. It is negative if less is better."""
    pace: float
    """The steps from one change to the next."""


class Guide(NamedTuple):
    heuristic: Heuristic | None = None
    model: ValueModel | None = None
    tally: Callable[[], Tally | None] = lambda: None
    """Finds the game's running score. The first call takes a while."""
    shipped: Callable[[Any], ValueModel | None] | None = None
    """Finds the game's own model for a state's table. It serves where there is no `model`."""
    turn_model: Callable[[], TurnModel] | None = None
    """Makes the game's own model of whole turns, which serves where there is no other."""

    def at(self, state: Any) -> "Guide":
        return self if self.model or not self.shipped else self._replace(model=self.shipped(state))


NO_GUIDE = Guide()


def outcome(rules: Rules[Any], state: Any) -> Shares:
    """Return the shares once the game is over, or an estimate between two deals of a match.

    Playing on into the next deal would add much time and noise, and tell nothing of this one.
    """
    if winners := rules.winners(state):
        return dict.fromkeys(winners, 1 / len(winners))
    if isinstance(state, ZoneState) and state.stage == "scored":
        target = state.options.get("target") or 2 * max(1, *map(abs, state.scores))
        slope = LEAD_ODDS / target * (-1 if rules.best_score == "low" else 1)
        top = max(slope * score for score in state.scores)
        return shares_of([exp(slope * score - top) for score in state.scores])
    return {}


def guess(rules: Rules[Any], state: Any, tally: Tally | None) -> Shares:
    """Value an unfinished game by the rules' prospects, or else by its running score."""
    if weights := rules.prospects(state):
        return shares_of(weights)
    odds = [tally.slope * each for each in tally.score(rules, state)] if tally else []
    return shares_of([exp(each - max(odds)) for each in odds])


def shortened(steps: list[str]) -> list[str]:
    """Cut steps that are in the heuristic's order down to the shortlist, if that saves much."""
    return steps[:SHORTLIST] if len(steps) > SHORTLIST + 1 else steps


def shares_of(weights: Sequence[float]) -> Shares:
    total = sum(weights)
    return {seat: weight / total for seat, weight in enumerate(weights)}


def teams_of(state: Any, seats: int) -> Sequence[Sequence[int]]:
    """Only the kit names its teams. Elsewhere, partners play together because they win together."""
    return state.teams if isinstance(state, ZoneState) else [[seat] for seat in range(seats)]


def least_error(state: Any, chance: float) -> float:
    """Even an exact search of one deal only estimates a match that will go on."""
    return MODEL_ERROR if isinstance(state, ZoneState) and 0.001 < chance < 0.999 else 0


def team_of(state: Any, seat: int) -> Sequence[int]:
    return next(team for team in teams_of(state, seat + 1) if seat in team)
