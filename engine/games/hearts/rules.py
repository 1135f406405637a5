"""Hearts behind the rules interface."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

import msgspec

from tapete.engine.games.hearts import dealing, offers, tricks
from tapete.engine.games.hearts.cards import DECK, SUIT, points, without
from tapete.engine.games.hearts.layout import lay_out, read_back
from tapete.engine.games.hearts.state import HAND_SIZE, SEATS, HeartsState
from tapete.engine.games.hearts.view import View, imagine, view_of
from tapete.engine.kit import read_texts
from tapete.engine.messages import Json, Message, Refusal
from tapete.engine.options import Option
from tapete.engine.rules import Chance, Choice, Drag, Layout
from tapete.engine.struct_rules import StructRules, plain

CARD_STEPS: dict[str, Callable[[HeartsState, int, str], dealing.Result]] = {
    "deal": dealing.deal,
    "undeal": dealing.undeal,
    "pass": dealing.choose,
    "keep": dealing.keep,
    "play": tricks.play,
}
POINTS_TO_SCALE = 20
"""A lead of this many points is guessed to multiply the odds of winning by e."""


class Hearts(StructRules[HeartsState]):
    state_type = HeartsState
    options = (Option("target", "integer", default=100, minimum=1, maximum=500),)
    texts = read_texts(__package__)

    def start(self, seats: int, options: Json) -> HeartsState:
        if seats != SEATS:
            raise Refusal("bad-input", f"Hearts is for {SEATS} players, not {seats}")
        return HeartsState(options["target"])

    def deciders(self, state: HeartsState) -> Sequence[int]:
        if state.phase == "play":
            return [tricks.to_act(state)]
        return dealing.choosing(state) if state.phase == "pass" else []

    def legal(self, state: HeartsState, seat: int) -> Sequence[str]:
        if seat not in self.deciders(state):
            return []
        if state.phase == "pass":
            player = state.players[seat]
            return [f"pass {card}" for card in player.hand] + [f"keep {c}" for c in player.chosen]
        if len(state.trick) == SEATS:
            return ["take"]
        return [f"play {card}" for card in tricks.playable(state)]

    def onward(self, legal: Sequence[str]) -> Sequence[str]:
        return [step for step in legal if not step.startswith("keep ")]

    def chance(self, state: HeartsState) -> Chance | None:
        return _draw(state, dealing.short_handed(state)[0]) if state.phase == "deal" else None

    def chances(self, state: HeartsState) -> Sequence[Chance]:
        seats = sorted(dealing.short_handed(state)) if state.phase == "deal" else []
        return [_draw(state, seat) for seat in seats]

    def enterable(self, state: HeartsState, chance: Chance) -> Sequence[str]:
        """Offer every card that the seat has not entered, whoever else claims it."""
        assert chance.seat is not None
        hand = state.players[chance.seat].hand
        deals = [f"deal {chance.seat} {card}" for card in without(DECK, *hand)]
        return deals + [f"undeal {chance.seat} {card}" for card in hand]

    def apply(self, state: HeartsState, seat: int | None, step: str) -> dealing.Result:
        assert seat is not None
        if step == "take":
            return tricks.take(state, seat)
        if step == "query":
            return dealing.query_hands(state)
        verb, *_, card = step.split()
        return CARD_STEPS[verb](state, seat, card)

    def winners(self, state: HeartsState) -> Sequence[int]:
        return tricks.lowest(state) if state.phase == "over" else []

    def prospects(self, state: HeartsState) -> Sequence[float]:
        totals = [player.score + points(player.won) for player in state.players]
        return [exp((min(totals) - total) / POINTS_TO_SCALE) for total in totals]

    def view(self, state: HeartsState, seat: int | None) -> Json:
        return {**plain(view_of(state, seat)), **plain(offers.on_show(state, seat))}

    def imagine(self, view: Json, seat: int | None, rng: Random) -> HeartsState:
        return imagine(msgspec.convert(view, View), seat, rng)

    def lay_out(self, state: HeartsState) -> Layout:
        return lay_out(state)

    def read_back(self, layout: Layout, last: HeartsState) -> HeartsState:
        return read_back(layout, last)

    def describe(self, state: HeartsState, seat: int | None, step: str) -> Choice:
        return offers.describe(state, seat, step)

    def explain(self, state: HeartsState, seat: int | None, drag: Drag) -> Message:
        return offers.explain(state, seat, drag)

    def load(self, data: Json) -> HeartsState:
        state = super().load(data)
        if not _is_sound(state):
            raise Refusal("bad-input", "the saved state is no position of Hearts")
        return state


def _draw(state: HeartsState, seat: int) -> Chance:
    cards = dealing.undealt(state)
    if len(cards) > HAND_SIZE and dealing.is_last_and_empty(state, seat):
        return Chance({"query": 1}, seat, secret=True)  # Somebody slipped, so no hand follows.
    if len(state.players[seat].hand) + len(cards) == HAND_SIZE:
        cards = cards[:1]  # The rest of the deck is this hand, so nothing is left to chance.
    return Chance({f"deal {seat} {card}": 1 for card in cards}, seat, secret=True)


def _is_sound(state: HeartsState) -> bool:
    if len(state.players) != SEATS or not 0 <= state.leader < SEATS:
        return False
    try:
        if read_back(lay_out(state), state) != state:
            return False
    except (Refusal, KeyError):  # The latter is a card that does not exist.
        return False
    holder = {card: seat for seat, player in enumerate(state.players) for card in player.hand}
    return all(
        not any(SUIT[card] in player.voids for card in player.hand)
        and len(set(player.passed) & set(DECK)) == len(player.passed)
        and {holder.get(card) for card in player.passed} <= {None, state.receiver(seat)}
        for seat, player in enumerate(state.players)
    )
