"""Ranks a seat's legal steps, for a person who asks.

A game replaces the generic ranking by defining `HINT`, a `Hint`, beside its `PLAYERS`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tapete.ai.packages import own_package, rules_of
from tapete.ai.players import DEFAULT_THINK_MS, guide_of
from tapete.ai.search.guide import NO_GUIDE, Guide, ValueModel, least_error, team_of
from tapete.ai.search.race import Budget
from tapete.ai.search.selection import rank
from tapete.engine.messages import Json, Message
from tapete.engine.rules import Choice, Rules


class Advice(Struct, frozen=True, omit_defaults=True):
    """A step with whatever is known of its worth."""

    step: str
    chance: float | None = None
    """Of winning the game, from 0 to 1."""
    score: float | None = None
    """In the game's own units, higher being better. Its `reason` should say what they are."""
    reason: Message | None = None
    margin: float | None = None
    """How far `chance` may be out, either way, if that is known."""
    close: bool = False
    """This step and the best are too close to call."""


Hint = Callable[[Rules[Any], Json, int, Sequence[str], Random, float], list[Advice]]
"""Takes the rules and then the arguments of `hint`. It may be asked about only some legal steps."""

LONGEST_PLAN = 6
LEAST_GAP = 0.005
"""Chances that come with no margin are too close to call within this."""


def hint(
    module_id: str,
    view: Json,
    seat: int,
    legal: Sequence[str],
    rng: Random,
    think_ms: float = DEFAULT_THINK_MS,
    model: ValueModel | None = None,
) -> list[Advice]:
    """Return advice on each legal step of a decider, best first, from that seat's view alone."""
    rules = rules_of(module_id)
    usual = partial(search_hint, guide=guide_of(module_id, model))
    advise: Hint = usual if model else getattr(own_package(module_id), "HINT", usual)
    return _with_close_calls(advise(rules, view, seat, legal, rng, think_ms))


def follow_up(
    module_id: str,
    view: Json,
    seat: int,
    step: str,
    rng: Random,
    think_ms: float,
    model: ValueModel | None = None,
) -> list[Choice]:
    """Return the best steps after `step`, for as long as the seat goes on deciding.

    With secrets there are none, since what follows may depend on what the view hides.
    """
    rules, plan = rules_of(module_id), list[Choice]()
    if rules.has_secrets:
        return plan
    state, _ = rules.apply(rules.imagine(view, seat, rng), seat, step)
    while len(plan) < LONGEST_PLAN and seat in rules.deciders(state):
        if len(legal := rules.onward(rules.legal(state, seat))) < 2:
            break
        share = think_ms / 2 ** (len(plan) + 1)
        step = hint(module_id, rules.view(state, seat), seat, legal, rng, share, model)[0].step
        plan.append(rules.describe(state, seat, step))
        state, _ = rules.apply(state, seat, step)
    return plan


def search_hint(
    rules: Rules[Any],
    view: Json,
    seat: int,
    legal: Sequence[str],
    rng: Random,
    think_ms: float,
    guide: Guide = NO_GUIDE,
) -> list[Advice]:
    """Rank by search, and give the reasons of the game's rules of thumb if it has any."""
    if len(legal) == 1:  # Rules of thumb need not know the steps that follow by themselves.
        guide = guide._replace(heuristic=None)
    steps, world = rules.onward(legal), rules.imagine(view, seat, rng)
    ratings = guide.heuristic(rules, world, seat, steps) if guide.heuristic else ()
    reasons = {step: rating.reason for step, rating in zip(steps, ratings, strict=False)}
    partners = len(team_of(world, seat))  # Each has an equal share of the team's chance.
    advice = [
        Advice(step, reason=reasons.get(step), close=close)
        if share is None
        else Advice(
            step,
            min(max(partners * share, 0), 1),
            reason=reasons.get(step),
            margin=round(min(max(partners * error, least_error(world, partners * share)), 1), 3),
            close=close,
        )
        for step, share, error, close in rank(
            rules, view, seat, steps, rng, Budget(think_ms), guide
        )
    ]
    return advice + [Advice(step) for step in legal if step not in steps]


def _with_close_calls(advice: Sequence[Advice]) -> list[Advice]:
    """Mark the steps that cannot be told from the best, which is itself never marked."""
    best, *rest = advice

    def is_close(each: Advice) -> bool:
        if each.margin is None and each.chance is not None and best.chance is not None:
            return each.close or best.chance - each.chance < LEAST_GAP
        return each.close

    return [replace(best, close=False), *(replace(each, close=is_close(each)) for each in rest)]
