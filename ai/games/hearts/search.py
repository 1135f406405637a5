"""Tries each step in many deals that fit what the seat knows, playing them out by rule of thumb."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tapete.ai.games.hearts.heuristic import choose, choose_pass
from tapete.ai.games.hearts.position import (
    OPENER,
    PENALTIES,
    QUEEN,
    SUIT_OF,
    Position,
    lowest,
    mask,
    name_of,
)
from tapete.ai.search.race import Budget, Prior, race
from tapete.engine.games.hearts.cards import ALL_POINTS, RANKS
from tapete.engine.games.hearts.state import HAND_SIZE, PASS_SIZE, SEATS, HeartsState
from tapete.engine.games.hearts.tricks import penalties
from tapete.engine.games.hearts.view import Dealer, View

HEAD_START = 12
"""Points, over all trials, by which a step must beat the rule of thumb."""
MATCH_STAKE = 13
"""Points that it is worth to win the match, and not to lose it."""
MOON = " moon"
"""Marks the plan of taking a step and then playing for every point."""
GUESS_TRIALS_A_CARD = 4
"""What the model's guess counts for. With few cards in hand, a trial tells more."""
MARGIN = 2.5
"""Points by which a step can seem worse to the model, and still turn out best."""
MOON_DOUBT = 1
"""Points by which playing for the moon starts behind."""


class Guess(NamedTuple):
    """The model's figures for a step, as in a `Verdict`."""

    value: float
    points: float


class Verdict(NamedTuple):
    step: str
    value: float | None
    """Minus the points expected, with the moon and the match's end weighed in."""
    points: float | None
    shoots: bool
    close: bool = False


def rule_of_thumb(table: HeartsState, seat: int) -> str:
    if table.phase == "pass":
        return f"pass {name_of(choose_pass(mask(table.players[seat].hand)))}"
    return f"play {name_of(choose(Position.of(table)))}"


def rank(view: View, seat: int, steps: Sequence[str], rng: Random, budget: Budget) -> list[Verdict]:
    """Judge some `pass` or `play` steps, and return them best first."""
    guess = rule_of_thumb(view.table, seat)
    plans = sorted(steps, key=lambda step: step != guess)
    search = _Search(view, seat, rng)
    if search.might_shoot():
        plans += [step + MOON for step in plans]
    ranked = race(plans, search.trial, budget, HEAD_START)
    verdicts: dict[str, Verdict] = {}
    for plan, value, _, close in ranked:
        step = plan.removesuffix(MOON)
        points = None if value is None else search.expected_points(plan, ranked[0].step)
        verdicts.setdefault(step, Verdict(step, value, points, plan != step, close))
    return list(verdicts.values())


def refine(
    view: View, seat: int, guesses: Mapping[str, Guess], rng: Random, budget: Budget
) -> list[Verdict]:
    """Do as `rank`, but start from the model's guesses, and try only the steps that are close."""
    search, plans = _Search(view, seat, rng), dict(guesses)
    if search.might_shoot():
        plans |= {s + MOON: Guess(g.value - MOON_DOUBT, g.points) for s, g in guesses.items()}
    weight = GUESS_TRIALS_A_CARD * len(view.table.players[seat].hand)
    prior = Prior([guess.value for guess in plans.values()], weight, MARGIN)
    ranked = race(list(plans), search.trial, budget, prior=prior)
    verdicts: dict[str, Verdict] = {}
    for plan, value, _, close in ranked:
        step, tried = plan.removesuffix(MOON), search.points[plan]
        points = (weight * plans[plan].points + sum(tried)) / (weight + len(tried))
        verdicts.setdefault(step, Verdict(step, value, points, plan != step, close))
    return list(verdicts.values())


class _Search:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.table, self.seat, self.rng = view.table, seat, rng
        self.scores = view.table.scores
        self.dealer = Dealer(view, seat)
        self.position = Position.of(view.table)
        self.points: dict[str, list[int]] = defaultdict(list)

    def might_shoot(self) -> bool:
        if self.table.phase != "play" or not self.position.has_all_points(self.seat):
            return False
        hand = self.table.players[self.seat].hand
        height = fmean(RANKS.index(card.split("-")[0]) for card in hand)
        return height >= RANKS.index("9") or self.position.taken[self.seat] > 0

    def trial(self, plans: Sequence[str]) -> list[float]:
        hands = [mask(cards) for cards in self.dealer.deal(self.rng)]
        outcomes: dict[tuple[int, bool], Sequence[int]] = {}
        values = []
        for plan in plans:
            key = self._lowest_twin(mask([plan.split()[1]])), plan.endswith(MOON)
            if key not in outcomes:
                outcomes[key] = self._play_out(hands, *key)
            self.points[plan].append(outcomes[key][self.seat])
            values.append(self._value(outcomes[key]))
        return values

    def expected_points(self, plan: str, best: str) -> float:
        """Measure from the best plan, which has met the most deals."""
        own, yardstick = self.points[plan], self.points[best]
        points = fmean(yardstick) + fmean(own) - fmean(yardstick[: len(own)])
        return min(max(points, 0), ALL_POINTS)

    def _lowest_twin(self, card: int) -> int:
        """Return the lowest card in a run that plays alike, so that the run is tried only once."""
        if self.table.phase == "pass" or card == QUEEN:
            return card
        position = self.position
        alike = position.legal() & SUIT_OF[card] & ~QUEEN
        barriers = (position.live | position.top) & ~alike & (card - 1)
        return lowest(alike & -(1 << barriers.bit_length()))

    def _play_out(self, hands: list[int], card: int, shooting: bool) -> Sequence[int]:
        if self.table.phase == "pass":
            position = self._after_passing(hands, card)
        else:
            position = self.position.dealt(hands)
            if shooting:
                position.shooter = self.seat
            position.play(card)
        while position.live & PENALTIES or position.pot:
            position.play(choose(position))
        return penalties(position.taken)

    def _after_passing(self, hands: list[int], card: int) -> Position:
        kept = hands[:]
        kept[self.seat] = mask(self.table.players[self.seat].hand) ^ card
        for seat in range(SEATS):
            while kept[seat].bit_count() > HAND_SIZE - PASS_SIZE:
                kept[seat] ^= choose_pass(kept[seat])
        givers = [self.table.giver(seat) for seat in range(SEATS)]
        held = [kept[seat] | hands[giver] ^ kept[giver] for seat, giver in enumerate(givers)]
        return Position(held, next(seat for seat in range(SEATS) if held[seat] & OPENER))

    def _value(self, added: Sequence[int]) -> float:
        # The lead over the table's average. Unless the moon is shot, that is minus one's points.
        value = (sum(added) - ALL_POINTS) / SEATS - added[self.seat]
        totals = [score + more for score, more in zip(self.scores, added, strict=True)]
        if max(totals) < self.table.target:
            return value
        return value + (MATCH_STAKE if totals[self.seat] == min(totals) else -MATCH_STAKE)
