"""Looks back at a finished game: how the chances went, and what each decision cost.

A decision is judged from its seat's view alone, by the game's hints. One look picks the best step,
and a second, with fresh luck, measures it against the step that was played. A single look would
charge even perfect play for the noise in its own estimates.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from tapete.ai.chances import chances, is_calibrated
from tapete.ai.hints import Advice, hint
from tapete.ai.packages import rules_of
from tapete.ai.search.guide import ValueModel, team_of
from tapete.ai.search.race import Budget
from tapete.engine.messages import Message
from tapete.engine.rules import Choice

MOST_POINTS = 200
MISTAKES_A_SEAT = 3
SUSPECTS_A_SEAT = 6
LEAST_COST = {"chance": 0.002, "score": 0.5}
SHORTEST_LOOK_MS, LONGEST_LOOK_MS = 1, 40
PLAYOUTS_MS = 5
OVERTIME = 8
"""No further decision is judged after this many times the review's thinking time."""

Unit = Literal["chance", "score"]


class Move(NamedTuple):
    """A roll or a decision, the state before it, and the `seq` of the last change before it."""

    seq: int
    state: Any
    seat: int | None = None
    decided: str | None = None


class Point(Struct, frozen=True):
    move: int
    seq: int
    chances: list[float]


class Mistake(Struct, frozen=True):
    move: int
    seq: int
    played: Choice
    better: Choice
    reason: Message | None
    cost: float


class Account(Struct, frozen=True):
    """One seat's game. In chances, `start - cost + gifts + luck` is its share of the win."""

    decisions: int
    agreed: int
    """Decisions in which no better step was found."""
    cost: float
    start: float
    gifts: float | None
    """What the other seats' decisions gave away to it."""
    luck: float | None
    mistakes: list[Mistake]


class Review(Struct, frozen=True):
    unit: Unit
    """Of costs: a chance of winning, or the game's own score."""
    calibrated: bool
    complete: bool
    """False if time ran out before every decision was judged."""
    points: list[Point]
    seats: list[Account]


@dataclass
class _Verdict:
    move: int
    seat: int
    better: Advice
    cost: float = 0


def review(
    module_id: str,
    seats: int,
    moves: Sequence[Move],
    rng: Random,
    think_ms: float,
    model: ValueModel | None = None,
) -> Review:
    """`moves` ends with the final state."""
    judge = _Judge(module_id, moves, rng, model)
    deadline = Budget(OVERTIME * think_ms, perf_counter)
    decisions = [index for index, move in enumerate(moves) if move.decided]
    look_ms = _look(think_ms / 2, len(decisions))
    verdicts = [judge.verdict(index, look_ms) for index in decisions if not deadline.spent()]
    by_seat = [[each for each in verdicts if each.seat == seat] for seat in range(seats)]
    long_look_ms = _look(think_ms / 4, SUSPECTS_A_SEAT * seats)
    mistakes = [judge.mistakes(own, long_look_ms) for own in by_seat]

    evenly = {round(n * (len(moves) - 1) / MOST_POINTS) for n in range(MOST_POINTS + 1)}
    points = []
    for index in sorted(evenly | {each.move for own in mistakes for each in own}):
        shares = chances(module_id, moves[index].state, seats, rng, PLAYOUTS_MS, model)
        points.append(Point(index, moves[index].seq, [round(each, 4) for each in shares]))

    costs = [max(0, sum(each.cost for each in own)) for own in by_seat]
    gifts = _gifts(by_seat, costs, points)
    accounts = []
    for seat, own in enumerate(by_seat):
        start, end = points[0].chances[seat], points[-1].chances[seat]
        in_chances = judge.unit == "chance"
        accounts.append(
            Account(
                decisions=len(own),
                agreed=sum(each.cost < LEAST_COST[judge.unit] for each in own),
                cost=costs[seat],
                start=start,
                gifts=gifts[seat] if in_chances else None,
                luck=end - start + costs[seat] - gifts[seat] if in_chances else None,
                mistakes=mistakes[seat],
            )
        )
    calibrated = is_calibrated(module_id, seats, model)
    return Review(judge.unit, calibrated, len(verdicts) == len(decisions), points, accounts)


def _look(total_ms: float, looks: int) -> float:
    return min(max(total_ms / max(looks, 1), SHORTEST_LOOK_MS), LONGEST_LOOK_MS)


def _gifts(
    by_seat: Sequence[Sequence[_Verdict]], costs: Sequence[float], points: Sequence[Point]
) -> list[float]:
    """Share each seat's cost among its rivals, by their chances when it was incurred."""
    gifts = [0.0] * len(costs)
    for giver, verdicts in enumerate(by_seat):
        weights = [0.0 if seat == giver else 1e-9 for seat in range(len(costs))]
        for verdict in verdicts:
            if verdict.cost > 0:
                nearest = min(points, key=lambda point: abs(point.move - verdict.move))
                for seat, chance in enumerate(nearest.chances):
                    weights[seat] += (seat != giver) * verdict.cost * chance
        for seat, weight in enumerate(weights):
            gifts[seat] += weight and costs[giver] * weight / sum(weights)
    return gifts


class _Judge:
    def __init__(
        self, module_id: str, moves: Sequence[Move], rng: Random, model: ValueModel | None
    ) -> None:
        self._module_id, self._moves, self._rng = module_id, moves, rng
        self._rules, self._model = rules_of(module_id), model
        self.unit: Unit = "chance"

    def verdict(self, index: int, think_ms: float) -> _Verdict:
        _, state, seat, played = self._moves[index]
        assert seat is not None
        best = self._ask(index, seat, self._rules.legal(state, seat), think_ms)[0]
        if best.chance is None and best.score is not None:
            self.unit = "score"
        verdict = _Verdict(index, seat, best)
        if best.step != played:
            self._measure(verdict, think_ms)
        return verdict

    def mistakes(self, verdicts: Sequence[_Verdict], think_ms: float) -> list[Mistake]:
        """Take a longer look at the costliest decisions, and return those that bear it out."""
        least = LEAST_COST[self.unit]
        suspects = sorted(verdicts, key=lambda each: -each.cost)[:SUSPECTS_A_SEAT]
        suspects = [each for each in suspects if each.cost >= least]
        for verdict in suspects:
            self._measure(verdict, think_ms)
        worst = sorted(suspects, key=lambda each: -each.cost)[:MISTAKES_A_SEAT]
        return [self._mistake(each) for each in worst if each.cost >= least]

    def _measure(self, verdict: _Verdict, think_ms: float) -> None:
        steps = [verdict.better.step, str(self._moves[verdict.move].decided)]
        advice = {a.step: a for a in self._ask(verdict.move, verdict.seat, steps, think_ms)}
        better, played = (_worth(advice[step]) for step in steps)
        verdict.cost = 0 if better is None or played is None else better - played
        if self.unit == "chance":  # A hint gives a team's chance, and an account a seat's share.
            verdict.cost /= len(team_of(self._moves[verdict.move].state, verdict.seat))
        verdict.better = advice[steps[0]]

    def _ask(self, index: int, seat: int, steps: Sequence[str], think_ms: float) -> list[Advice]:
        view = self._rules.view(self._moves[index].state, seat)
        return hint(self._module_id, view, seat, steps, self._rng, think_ms, self._model)

    def _mistake(self, verdict: _Verdict) -> Mistake:
        seq, state, seat, step = self._moves[verdict.move]
        played, better = (
            self._rules.describe(state, seat, each) for each in (str(step), verdict.better.step)
        )
        return Mistake(verdict.move, seq, played, better, verdict.better.reason, verdict.cost)


def _worth(advice: Advice) -> float | None:
    return advice.score if advice.chance is None else advice.chance
