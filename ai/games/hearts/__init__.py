"""Players and hints for Hearts."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from tapete.ai.games.hearts.reasons import reasons
from tapete.ai.games.hearts.search import rank, rule_of_thumb
from tapete.ai.heuristics import SLIPS
from tapete.ai.hints import Advice
from tapete.ai.search.race import Budget
from tapete.engine.games.hearts.view import View
from tapete.engine.messages import Json, Message
from tapete.engine.play import Decide
from tapete.engine.rules import Rules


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
    return lambda view, seat, legal: advise(rules, view, seat, legal, rng, think_ms)[0].step


def advise(
    rules: Rules[Any], view: Json, seat: int, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Advice]:
    if not legal[1:]:
        return [Advice(legal[0])]
    known, steps = msgspec.convert(view, View), rules.onward(legal)
    verdicts = rank(known, seat, steps, rng, Budget(think_ms))
    advice = [
        Advice(
            each.step,
            score=each.value,
            reason=why,
            gain=each.points and -each.points,
            close=each.close,
        )
        for each, why in zip(verdicts, reasons(known.table, seat, verdicts), strict=True)
    ]
    return advice + [Advice(s, reason=Message("hint.keep")) for s in legal if s not in steps]


PLAYERS = {"easy": easy, "normal": normal, "hard": hard}
HINT = advise
