"""Tries each step in many deals that fit what the seat knows, playing them out by rule of thumb."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tapete.ai.games.hearts.chances import after_deal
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


class Forecast(NamedTuple):
    """What a step promises its seat."""

    value: float
    """Minus the points expected, with the moon and the match's end weighed in."""
    points: float
    chance: float
    """Of winning the match."""


class Verdict(NamedTuple):
    step: str
    forecast: Forecast
    shoots: bool
    close: bool


def rule_of_thumb(table: HeartsState, seat: int) -> str:
    if table.phase == "pass":
        return f"pass {name_of(choose_pass(mask(table.players[seat].hand)))}"
    return f"play {name_of(choose(Position.of(table)))}"


def unaided(view: View, seat: int, steps: Sequence[str], rng: Random, budget: Budget) -> str:
    """Return the best of some `pass` or `play` steps, with no model."""
    guess = rule_of_thumb(view.table, seat)
    plans = sorted(steps, key=lambda step: step != guess)
    search = _Search(view, seat, rng)
    if search.might_shoot():
        plans += [step + MOON for step in plans]
    return race(plans, search.trial, budget, HEAD_START)[0].step.removesuffix(MOON)


def refine(
    view: View, seat: int, guesses: Mapping[str, Forecast], rng: Random, budget: Budget
) -> list[Verdict]:
    """Try the steps whose guesses are close, and return them all, best first."""
    search, plans = _Search(view, seat, rng), dict(guesses)
    if search.might_shoot():
        plans |= {s + MOON: g._replace(value=g.value - MOON_DOUBT) for s, g in guesses.items()}
    weight = GUESS_TRIALS_A_CARD * len(view.table.players[seat].hand)
    prior = Prior([guess.value for guess in plans.values()], weight, MARGIN)
    verdicts: dict[str, Verdict] = {}
    for plan, value, _, close in race(list(plans), search.trial, budget, prior=prior):
        if (step := plan.removesuffix(MOON)) not in verdicts:
            forecast = Forecast(value or 0, *search.revised(plan, plans[plan], weight))
            verdicts[step] = Verdict(step, forecast, plan != step, close)
    return list(verdicts.values())


class _Search:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.table, self.seat, self.rng = view.table, seat, rng
        self.scores = view.table.scores
        self.dealer = Dealer(view, seat)
        self.position = Position.of(view.table)
        self.results: dict[str, list[Sequence[int]]] = defaultdict(list)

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
            self.results[plan].append(outcomes[key])
            values.append(self._value(outcomes[key]))
        return values

    def revised(self, plan: str, guess: Forecast, weight: float) -> tuple[float, float]:
        """Return a plan's points and chance, from its trials and a guess worth `weight` of them."""
        points, chance = weight * guess.points, weight * guess.chance
        for added, count in Counter(map(tuple, self.results[plan])).items():
            points += count * added[self.seat]
            chance += count * after_deal(self.table, added)[self.seat]
            weight += count
        return points / weight, chance / weight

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
