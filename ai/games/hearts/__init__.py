"""Players and hints for Hearts. What needs numpy is imported on first use."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from tapete.ai.games.hearts.chances import in_public
from tapete.ai.games.hearts.reasons import reasons
from tapete.ai.games.hearts.search import Verdict, refine, rule_of_thumb
from tapete.ai.heuristics import SLIPS
from tapete.ai.hints import Advice
from tapete.ai.search.guide import MODEL_ERROR
from tapete.ai.search.race import Budget
from tapete.engine.games.hearts.view import View
from tapete.engine.messages import Json, Message
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

if TYPE_CHECKING:
    from tapete.ai.learning.self_play import SelfPlay


def easy(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    careful = normal(rules, rng, think_ms)
    return lambda view, seat, legal: (
        rng.choice(rules.onward(legal)) if rng.random() < SLIPS else careful(view, seat, legal)
    )


def normal(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: (
        rule_of_thumb(msgspec.convert(view, View).table, seat) if legal[1:] else legal[0]
    )


def hard(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    def decide(view: Json, seat: int, legal: Sequence[str]) -> str:
        if not legal[1:]:
            return legal[0]
        return _judge(msgspec.convert(view, View), seat, rules.onward(legal), rng, think_ms)[0].step

    return decide


def _judge(
    view: View, seat: int, steps: Sequence[str], rng: Random, think_ms: float
) -> list[Verdict]:
    from tapete.ai.games.hearts.model import guesses

    budget = Budget(think_ms)
    return refine(view, seat, guesses(view.table, seat, steps), rng, budget)


def advise(
    rules: Rules[Any], view: Json, seat: int, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Advice]:
    if not legal[1:]:
        return [Advice(legal[0])]
    known, steps = msgspec.convert(view, View), rules.onward(legal)
    verdicts = _judge(known, seat, steps, rng, think_ms)
    # Steps are ranked by points, which trials measure with less noise, so chances follow suit.
    chances = accumulate((min(each.forecast.chance, 1) for each in verdicts), min)
    whys = reasons(known.table, seat, verdicts)
    advice = [
        Advice(each.step, chance, each.forecast.value, why, margin=MODEL_ERROR, close=each.close)
        for each, chance, why in zip(verdicts, chances, whys, strict=True)
    ]
    return advice + [Advice(s, reason=Message("hint.keep")) for s in legal if s not in steps]


def _chances(rules: Rules[Any], view: Json, seat: int | None) -> Sequence[float]:
    return in_public(msgspec.convert(view, View).table)


def _self_play() -> "SelfPlay":
    from tapete.ai.games.hearts.simulator import SELF_PLAY

    return SELF_PLAY


PLAYERS = {"easy": easy, "normal": normal, "hard": hard}
HINT, CHANCES, SELF_PLAY = advise, _chances, _self_play
