"""Search over whole turns, for a game of two without secrets that has a fast form of its positions.

It is alpha-beta, takes the expectation over dice, and has a model at the leaves. The rules
interface would be tens of times slower, and would split a turn into its steps.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from tapete.ai.search.race import Budget
from tapete.engine.messages import Json
from tapete.engine.rules import Rules

Position = TypeVar("Position", bound=Hashable)


class Turns(Protocol[Position]):
    """The game from one state on. A position is where a turn has ended."""

    deepest: int
    """The most turns to look beyond the seat's own."""
    margin: float
    """A position that seems this much worse than the best is not looked into."""
    variety: float
    """The most of its chance that a player gives up, so that its games differ."""

    def share(self) -> float:
        """Return seat 0's share of the win in the state itself."""

    def ends(self, step: str) -> Collection[Position]:
        """Return where the turn can end after this step."""

    def replies(self, position: Position) -> Iterable[tuple[float, Collection[Position]]]:
        """Yield each roll's probability and the rival's options, or nothing at the end."""

    def values(self, positions: Sequence[Position], seat: int) -> Sequence[float]:
        """Return the share of the win of `seat`, which has just moved."""

    def is_quiet(self, position: Position) -> bool:
        """Say whether a value can be trusted here, as it cannot in the middle of an exchange."""


class TurnModel:
    """A game's `TURN_MODEL()`."""

    def __init__(self, rules: Rules[Any], turns_from: Callable[[Any], Turns[Any]]) -> None:
        self.rules, self.turns_from = rules, turns_from

    def search(
        self, state: Any, seat: int, steps: Sequence[str], budget: Budget, rng: Random | None = None
    ) -> Mapping[str, float]:
        """Return each step's value. A player gives `rng`, and only its best step's is exact."""
        turns = self.turns_from(state)
        reach = {step: turns.ends(step) for step in steps}
        ends = list(dict.fromkeys(end for own in reach.values() for end in own))
        whims = {end: rng.uniform(-turns.variety, 0) if rng else 0 for end in ends}
        values = _Search(turns, seat, budget).deepen(whims, prune=bool(rng))
        return {step: max(values[end] for end in own) for step, own in reach.items()}

    def chances(self, view: Json, seat: int | None) -> list[float]:
        """Return both seats' chances, for the game's `CHANCES`."""
        state = self.rules.imagine(view, seat, Random(0))
        if winners := self.rules.winners(state):
            return [(each in winners) / len(winners) for each in (0, 1)]
        share = self.turns_from(state).share()
        return [share, 1 - share]


class _OutOfTime(Exception):
    pass


class _Search(Generic[Position]):
    def __init__(self, turns: Turns[Position], seat: int, budget: Budget) -> None:
        self.turns, self.seat, self.budget = turns, seat, budget
        self.known: dict[tuple[Position, int], list[tuple[float, dict[Position, float]]]] = {}
        """The replies to what a seat has left, each with the model's value."""
        self.is_timed = False

    def deepen(self, whims: Mapping[Position, float], *, prune: bool) -> dict[Position, float]:
        """Return the positions' values, each with its whim, as deep as time allows."""
        guesses = self._guesses(whims, self.seat)
        values = guesses | self._pass(guesses, guesses, whims, 0, prune=False)
        self.is_timed = True
        for depth in range(1, self.turns.deepest + 1):
            runners = self._runners(values)
            if len(runners) < 2 or not 0 < max(values[e] - whims[e] for e in runners) < 1:
                break
            if not (found := self._pass(runners, guesses, whims, depth, prune=prune)):
                break
            # What was not looked into stays behind what was, by as much as it seemed to be.
            shift = min(value - values[end] for end, value in found.items())
            values = {end: found.get(end, value + shift) for end, value in values.items()}
        return values

    def _pass(
        self,
        ends: Collection[Position],
        guesses: Mapping[Position, float],
        whims: Mapping[Position, float],
        depth: int,
        *,
        prune: bool,
    ) -> dict[Position, float]:
        found, low = dict[Position, float](), -inf
        with suppress(_OutOfTime):
            for end in ends:
                value = self._value(end, self.seat, guesses[end], depth, low - whims[end], inf)
                found[end] = value + whims[end]
                if prune and found[end] <= low:  # It is only a bound, which must not tie.
                    found[end] -= 1e-6
                low = max(low, found[end]) if prune else low
        return found

    def _value(
        self, position: Position, seat: int, guess: float, depth: int, low: float, high: float
    ) -> float:
        """Return the share of `seat`, whose turn has just ended."""
        if depth <= 0 and self.turns.is_quiet(position):
            return guess
        rolls = self._replies(position, seat)
        window = (1 - high, 1 - low) if len(rolls) == 1 else (-inf, inf)
        bests = [odds * self._best(each, 1 - seat, depth - 1, *window) for odds, each in rolls]
        return 1 - sum(bests) if rolls else guess

    def _best(
        self, options: dict[Position, float], seat: int, depth: int, low: float, high: float
    ) -> float:
        best = -inf
        for end in self._runners(options):
            value = self._value(end, seat, options[end], depth, max(low, best), high)
            if (best := max(best, value)) >= high:
                break
        return best

    def _replies(self, position: Position, seat: int) -> list[tuple[float, dict[Position, float]]]:
        if self.is_timed and self.budget.spent():
            raise _OutOfTime
        if (rolls := self.known.get((position, seat))) is None:
            rolls = []
            for odds, options in self.turns.replies(position):
                if rolls and self.budget.spent():
                    raise _OutOfTime
                rolls.append((odds, self._guesses(options, 1 - seat)))
            self.known[position, seat] = rolls
        return rolls

    def _guesses(self, positions: Collection[Position], seat: int) -> dict[Position, float]:
        return dict(zip(positions, self.turns.values([*positions], seat), strict=True))

    def _runners(self, values: Mapping[Position, float]) -> list[Position]:
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        least = values[ranked[0]] - self.turns.margin
        return [each for each in ranked if values[each] >= least]
