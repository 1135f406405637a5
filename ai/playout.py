"""One game between programs, with as little as possible between their decisions."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import Generic, NamedTuple

from tapete.engine.messages import Refusal
from tapete.engine.play import Decide
from tapete.engine.rules import Chance, Rules, State

MOST_STEPS = 40_000
"""A game that is still going after this many steps is cut off, and nobody wins it."""


class SeededChance:
    """A seed's rolls and draws. Each seat has dice of its own, whatever the others decide."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._streams: dict[int | None, Random] = {}

    def outcome(self, chance: Chance) -> str:
        owner = chance.seat if chance.prompt else None
        if owner not in self._streams:
            self._streams[owner] = Random(f"luck {self._seed} {owner}")
        totals = list(accumulate(chance.outcomes.values()))
        return list(chance.outcomes)[bisect(totals, self._streams[owner].random() * totals[-1])]


class Ending(NamedTuple, Generic[State]):
    state: State
    steps: int
    moves: Counter[int]
    """Each seat's rolls and decisions, in the order in which the seats first made one."""


def play_out(
    rules: Rules[State],
    state: State,
    players: Sequence[Decide],
    luck: SeededChance,
    most_steps: int = MOST_STEPS,
) -> Ending[State]:
    """Play from `state`, which is used up."""
    moves: dict[int, int] = defaultdict(int)
    steps = 0
    while steps < most_steps and not rules.winners(state):
        if chance := rules.chance(state):
            seat, step = chance.seat, luck.outcome(chance)
            if chance.prompt and seat is not None:
                moves[seat] += 1
        else:
            seat = rules.deciders(state)[0]
            legal = rules.legal(state, seat)
            step = legal[0]
            if len(legal) > 1:
                moves[seat] += 1
                step = players[seat](rules.view(state, seat), seat, legal)
                if step not in legal:
                    raise Refusal("illegal-step", f"seat {seat} chose the illegal {step!r:.60}")
        state = rules.advance(state, seat, step)
        steps += 1
    return Ending(state, steps, Counter(moves))
