"""BelTrain behind the module interface."""

from collections.abc import Sequence
from math import exp
from random import Random

import msgspec
from msgspec.structs import replace

from tapete.engine.games.beltrain import corrections, position, saving, steps
from tapete.engine.games.beltrain.cards import CARDS
from tapete.engine.games.beltrain.choices import describe
from tapete.engine.games.beltrain.explain import explain
from tapete.engine.games.beltrain.goals import fortunes
from tapete.engine.games.beltrain.layout import lay_out, lay_out_changes
from tapete.engine.games.beltrain.read_back import read_back
from tapete.engine.games.beltrain.set_up import new_game
from tapete.engine.games.beltrain.settings import OPTIONS, settings_for
from tapete.engine.games.beltrain.stalls import stalled
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.games.beltrain.view import extras, view
from tapete.engine.games.beltrain.wording import TEXTS
from tapete.engine.messages import Event, Json, Message
from tapete.engine.options import validate
from tapete.engine.rules import Chance, Choice, Drag, Layout, Rules, Timeout

SECONDS_TO_CLAIM = 15
FORTUNE_SCALE = 6
"""A lead of one company is taken to multiply the odds of winning by e."""


class BelTrain(Rules[BelTrainState]):
    version = saving.VERSION
    options = OPTIONS
    has_secrets = False
    best_score = "high"
    texts = TEXTS

    def start(self, seats: int, options: Json) -> BelTrainState:
        return new_game(seats, settings_for(seats, options))

    def deciders(self, state: BelTrainState) -> Sequence[int]:
        seat = steps.actor(state)
        return () if seat is None or steps.chance(state) else (seat,)

    def legal(self, state: BelTrainState, seat: int) -> Sequence[str]:
        return steps.legal(state) if seat in self.deciders(state) else []

    def chance(self, state: BelTrainState) -> Chance | None:
        return steps.chance(state)

    def apply(
        self, state: BelTrainState, seat: int | None, step: str
    ) -> tuple[BelTrainState, list[Event]]:
        after = state.copy()
        return after, list(steps.take(after, step))

    def advance(self, state: BelTrainState, seat: int | None, step: str) -> BelTrainState:
        for _ in steps.take(state, step):
            pass
        return state

    def winners(self, state: BelTrainState) -> Sequence[int]:
        return state.winners

    def view(self, state: BelTrainState, seat: int | None) -> Json:
        return view(state)

    def view_extras(self, state: BelTrainState) -> Json | None:
        # A plug-in's variant of this game may show or save something else.
        return extras(state) if type(self) is BelTrain else None

    def imagine(self, view: Json, seat: int | None, rng: Random) -> BelTrainState:
        return msgspec.convert(view, BelTrainState)

    def lay_out(self, state: BelTrainState) -> Layout:
        return lay_out(state)

    def lay_out_changes(self, before: BelTrainState, after: BelTrainState) -> Layout:
        return lay_out_changes(before, after)

    def read_back(self, layout: Layout, last: BelTrainState) -> BelTrainState:
        return read_back(layout, last)

    def dump(self, state: BelTrainState) -> Json:
        return saving.dump(state)

    def load(self, data: Json) -> BelTrainState:
        return saving.load(data)

    def describe(self, state: BelTrainState, seat: int | None, step: str) -> Choice:
        return describe(state, step)

    def enterable(self, state: BelTrainState, chance: Chance) -> Sequence[str]:
        """Offer every card for a draw, since the real deck may not be the one we suppose."""
        if state.phase not in steps.DRAWING:
            return list(chance.outcomes)
        return [f"draw {card}" for card in sorted(CARDS, key=lambda c: -state.deck.get(c, 0))]

    def explain(self, state: BelTrainState, seat: int | None, drag: Drag) -> Message:
        return explain(state, seat, drag)

    def prospects(self, state: BelTrainState) -> Sequence[float]:
        best = max(scores := fortunes(state.players))
        odds = [exp((score - best) / FORTUNE_SCALE) for score in scores]
        return [0 if player.out else each for player, each in zip(state.players, odds, strict=True)]

    def stalled(self, state: BelTrainState) -> Message | None:
        return stalled(state)

    def timeout(self, state: BelTrainState) -> Timeout | None:
        owner = steps.actor(state)
        if state.phase != "claim" or state.unlisted or owner is None:
            return None
        return Timeout(owner, "waive", SECONDS_TO_CLAIM)

    def amend(self, state: BelTrainState, changes: Json) -> BelTrainState:
        amendable = [option for option in OPTIONS if option.amendable]
        values = validate(amendable, changes)
        options = replace(state.options, **{name: values[name] for name in changes})
        return replace(state, options=options)

    def position(self, state: BelTrainState) -> Json:
        return position.write(state)

    def edit(self, state: BelTrainState, position: Json) -> BelTrainState:
        return corrections.edit(state, position)
