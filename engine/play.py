"""Plays by the rules alone, with no pieces and no log: for scripts, tests and search."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from tapete.engine.messages import Event, Json
from tapete.engine.options import validate
from tapete.engine.rules import Chance, Rules, State

Decide = Callable[[Json, int, Sequence[str]], str]
"""A player: given a seat's view, the seat and its legal steps, it returns one of them."""


class Played(NamedTuple, Generic[State]):
    seat: int | None
    step: str
    state: State
    events: list[Event]


def start(rules: Rules[State], seats: int, options: Json | None = None) -> State:
    """Return the opening state, with defaults for the options that are left out."""
    return rules.start(seats, validate(rules.options, {} if options is None else options))


def sample(chance: Chance, rng: Random) -> str:
    return rng.choices(list(chance.outcomes), list(chance.outcomes.values()))[0]


def play(
    rules: Rules[State], state: State, players: Sequence[Decide], rng: Random
) -> Iterator[Played[State]]:
    """Yield each step from `state` to the end of the game. `rng` supplies chance."""
    while not rules.winners(state):
        if chance := rules.chance(state):
            seat, step = chance.seat, sample(chance, rng)
        else:
            seat = rules.deciders(state)[0]
            legal = rules.legal(state, seat)
            step = players[seat](rules.view(state, seat), seat, legal) if legal[1:] else legal[0]
        state, events = rules.apply(state, seat, step)
        yield Played(seat, step, state, events)
