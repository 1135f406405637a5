"""Hints, with reasons read off the model.

To explain the gap between two steps, one group of features at a time is carried over from the
position after one step to the position after the other. The group that moves the chance most is
the reason, if its words are true of the two steps and no better step has used them.
"""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from msgspec import to_builtins

from tapete.ai.games.beltrain.hard import Candidate, rank
from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.kernel.evaluator import (
    FEATURES,
    OUTCOMES,
    OUTLOOK,
    PLACE,
    PROGRESS,
    RESERVE,
    SAVINGS,
    score,
)
from tapete.ai.games.beltrain.kernel.game import STEPS, pack
from tapete.ai.games.beltrain.kernel.outlook import DEBT, DELIVERY, INCOME, MOTION, PURCHASE
from tapete.ai.games.beltrain.model import new_evaluator, shipped
from tapete.ai.hints import Advice
from tapete.ai.learning.network import Floats
from tapete.engine.games.beltrain.state import BelTrainState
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
TRAIN_VERBS = ("enter", "again", "stay", "clock")
TOKEN_VERBS = (*TITLE_VERBS, "take", "pay", "customs", "claim", "waive", "again", "stay", "clock")
MEASURES = {
    "delivery": (_on_the_row(DELIVERY, DELIVERY + 1), 1),
    "purchase": (_on_the_row(PURCHASE, PURCHASE + 1), 1),
    "income": (_on_the_row(INCOME, DEBT), 1),
    "debt": (_on_the_row(DEBT, MOTION), -1),
}
"""What a reason says there is more of, and whether more is good."""
LEAST_SHARE = 0.25
"""Of the strongest effect, that a lesser one needs in order to be given as the reason."""


def advise(
    rules: Rules[BelTrainState],
    view: Json,
    seat: int,
    legal: Sequence[str],
    rng: Random,
    think_ms: float,
) -> list[Advice]:
    if legal[0] not in STEPS:
        return [Advice(step) for step in legal]
    loading.start()
    state = rules.imagine(view, seat, rng)
    options = rank(pack(state), legal, rng, think_ms)
    if len(options) == 1:
        return [Advice(options[0].step, options[0].chance)]
    best, advice = options[0], []
    runner_up = next((each for each in options if best.chance - each.chance >= EVEN), options[1])
    used: dict[str, str] = {}
    for option in options:
        keys = list(_reasons(option, runner_up if option is best else best, seat))
        key = next((each for each in keys if each not in used), keys[0])
        reason = Message(key)
        if key in used and option.features[seat].any():
            like = rules.describe(state, seat, used[key]).label
            reason = Message("hint.like", {"choice": to_builtins(like)})
        used[key] = option.step
        advice.append(Advice(option.step, option.chance, reason=reason))
    return advice


def _reasons(option: Candidate, other: Candidate, seat: int) -> Iterator[str]:
    """Yield the keys that say why a step is better, or worse, than another, weightiest first."""
    gap = option.chance - other.chance
    side, sign = ("for", 1) if gap > 0 else ("against", -1)
    if not option.features[seat].any():
        yield "hint.wins" if option.chance else "hint.loses"
    elif abs(gap) < EVEN:
        yield "hint.even"
    elif not other.features[seat].any():
        yield f"hint.{side}.ending"
    else:
        effects = _effects(option.features, other.features, seat)
        least = LEAST_SHARE * max(sign * each for each in effects.values())
        motives = [
            worded
            for motive in sorted(effects, key=lambda each: -sign * effects[each])
            if sign * effects[motive] > max(least, 0)
            and (worded := _in_words(motive, option, other, seat, sign))
        ]
        yield from (f"hint.{side}.{motive}" for motive in motives or ["search"])


def _in_words(motive: str, option: Candidate, other: Candidate, seat: int, sign: int) -> str | None:
    """Return the words that fit a motive for this kind of step, if any would be true."""
    verb = option.step.split()[0]
    if motive in MEASURES:
        columns, good = MEASURES[motive]
        more = (option.features[seat, columns] - other.features[seat, columns]).sum()
        return motive if sign * good * more > 0 else None
    if motive == "place" and verb not in TRAIN_VERBS:
        return "row" if verb == "lay" else None
    if motive in ("savings", "reserve") and verb not in TOKEN_VERBS:
        return None
    return verb if motive == "company" and verb in TITLE_VERBS else motive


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
    evaluator = new_evaluator(shipped())
    evaluator.features = features
    score(evaluator, len(features), 0)
    odds = np.exp(evaluator.chances) * features.any(axis=1)
    return float(odds[seat] / odds.sum())
