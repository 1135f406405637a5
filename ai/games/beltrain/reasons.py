"""Hints, with reasons read off the model.

To explain the gap between two steps, one group of features at a time is carried over from the
position after one step to the position after the other. The group that moves the chance most is
the reason.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from tapete.ai.games.beltrain.hard import Option, rank
from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.kernel.game import STEPS, pack
from tapete.ai.games.beltrain.kernel.mind import (
    FEATURES,
    OUTCOMES,
    OUTLOOK,
    PLACE,
    PROGRESS,
    RESERVE,
    SAVINGS,
    score,
)
from tapete.ai.games.beltrain.kernel.outlook import DEBT, DELIVERY, INCOME, MOTION, PURCHASE
from tapete.ai.games.beltrain.model import new_mind, shipped
from tapete.ai.hints import Advice
from tapete.ai.learning.network import Floats
from tapete.engine.games.beltrain.state import State
from tapete.engine.messages import Json, Message
from tapete.engine.rules import Rules

EVEN = 0.0003
"""A smaller gap in chance is not worth a reason."""


def _on_the_row(start: int, end: int) -> list[int]:
    return [at + index for at in range(OUTLOOK, FEATURES, OUTCOMES) for index in range(start, end)]


MOTIVES = {
    "company": list(range(PROGRESS, SAVINGS)),
    "savings": list(range(SAVINGS, RESERVE)),
    "reserve": list(range(RESERVE, PLACE)),
    "place": [*range(PLACE, OUTLOOK), *_on_the_row(MOTION, OUTCOMES)],
    "delivery": _on_the_row(DELIVERY, PURCHASE),
    "purchase": _on_the_row(PURCHASE, INCOME),
    "income": _on_the_row(INCOME, DEBT),
    "debt": _on_the_row(DEBT, MOTION),
}
"""The seat's own features behind each reason. All the other seats' stand behind `rivals`."""
TITLE_VERBS = ("buy", "collect", "dissolve")
"""The `company` reason has its own words for each of these."""


def advise(
    rules: Rules[State], view: Json, seat: int, legal: Sequence[str], rng: Random, think_ms: float
) -> list[Advice]:
    if legal[0] not in STEPS:
        return [Advice(step) for step in legal]
    loading.start()
    best, *others = rank(pack(rules.imagine(view, seat, rng)), legal, rng, think_ms)
    return [
        Advice(best.step, best.chance, reason=reason(best, others[0], seat) if others else None),
        *(Advice(each.step, each.chance, reason=reason(each, best, seat)) for each in others),
    ]


def reason(option: Option, other: Option, seat: int) -> Message:
    """Say why a step is better, or worse, than another."""
    gap = option.chance - other.chance
    if not option.features[seat].any():
        return Message("hint.wins" if option.chance else "hint.loses")
    if abs(gap) < EVEN:
        return Message("hint.even")
    side, sign = ("for", 1) if gap > 0 else ("against", -1)
    if not other.features[seat].any():
        return Message(f"hint.{side}.ending")
    effects = _effects(option.features, other.features, seat)
    motive = max(effects, key=lambda each: sign * effects[each])
    verb = option.step.split()[0]
    if sign * effects[motive] <= 0:
        motive = "search"
    elif motive == "company" and verb in TITLE_VERBS:
        motive = verb
    return Message(f"hint.{side}.{motive}")


def _effects(features: Floats, others: Floats, seat: int) -> dict[str, float]:
    """Return how much of its chance a seat would lose if each group were as in `others`."""
    mixes = {"rivals": others.copy()}
    mixes["rivals"][seat] = features[seat]
    for motive, columns in MOTIVES.items():
        mixes[motive] = features.copy()
        mixes[motive][seat, columns] = others[seat, columns]
    whole = _chance(features, seat)
    return {motive: whole - _chance(mix, seat) for motive, mix in mixes.items()}


def _chance(features: Floats, seat: int) -> float:
    mind = new_mind(shipped())
    mind.features = features
    score(mind, len(features), 0)
    odds = np.exp(mind.chances) * features.any(axis=1)
    return float(odds[seat] / odds.sum())
