"""At a physical table, the cards that follow from those that have been entered."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from tapete.engine.messages import Message
from tapete.engine.play import sample
from tapete.engine.rules import Chance, Choice, Rules

THE_REST = Choice("*", Message("match.the-rest"))
"""A person confirms that the cards which are left are theirs, and so gets to notice a slip."""
MAX_DEDUCED = 60
REHEARSED_STEPS = 300


def deduced(rules: Rules[Any], state: Any) -> list[str]:
    """Return the outcomes that are bound to come next, if one seat alone has any to enter."""
    chances = rules.chances(state)
    if len(chances) != 1 or ((chance := chances[0]).prompt and len(chance.outcomes) > 1):
        return []
    if len(chance.outcomes) == 1:
        # A real deck that lies open may hold a card that ours does not.
        certain = chance.secret or list(rules.enterable(state, chance)) == list(chance.outcomes)
        return list(chance.outcomes) if certain else []
    if not chance.secret or sum(chance.outcomes.values()) > MAX_DEDUCED:
        return []
    steps = list(Counter(chance.outcomes).elements())
    ends = [_emptied(rules, state, chance, order) for order in (steps, steps[::-1])]
    return steps if ends[0] is not None and ends[0] == ends[1] else []


def needs_dealer(rules: Rules[Any], state: Any, ai: Collection[int]) -> bool:
    """Rehearse a game, and say whether it comes to an AI's secret that no player may enter."""
    rng = Random(0)
    for _ in range(REHEARSED_STEPS):
        if rules.winners(state):
            break
        if not rules.chance(state):
            seat = rules.deciders(state)[0]
            state = rules.apply(state, seat, rng.choice(rules.legal(state, seat)))[0]
            continue
        chances = rules.chances(state)
        if by_people := [each for each in chances if not (each.secret and each.seat in ai)]:
            state = rules.apply(state, by_people[0].seat, sample(by_people[0], rng))[0]
        elif steps := deduced(rules, state):
            state = rules.apply(state, chances[0].seat, steps[0])[0]
        else:
            return True
    return False


def _emptied(rules: Rules[Any], state: Any, chance: Chance, steps: Sequence[str]) -> object:
    """Return the state once a seat has drawn all of a pile, or `None` if it stops short."""
    for index, step in enumerate(steps):
        due = None if rules.winners(state) else rules.chance(state)
        if not due or due.seat != chance.seat or due.outcomes != Counter(steps[index:]):
            return None
        state = rules.apply(state, chance.seat, step)[0]
    return rules.dump(state)
