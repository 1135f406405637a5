"""The rules of gin rummy."""

from dataclasses import dataclass
from math import exp
from typing import Literal

from tapete.engine.games.gin_rummy.manifest import MANIFEST
from tapete.engine.games.gin_rummy.melds import (
    BIT,
    KNOCK_LIMIT,
    arrange,
    deadwood,
    defend,
    faces,
    mask,
)
from tapete.engine.games.gin_rummy.scoring import OPTIONS, settle
from tapete.engine.kit import Move, ZoneRules, ZoneState, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.rules import Drag

HAND = 10
WALL = 2
"""The cards of the stock that are never drawn."""
DEAD_HANDS = 3
"""So many in a row end the match, which would never end between players who do not knock."""
POINTS_TO_SCALE = 35
"""The lead that multiplies a seat's odds by e."""


@dataclass
class Deal(ZoneState):
    phase: Literal["upcard", "stock", "draw", "discard", "knock"] = "upcard"
    """In `upcard` the first upcard is on offer, and in `stock` both have passed it."""
    taken: str | None = None
    """The card that the seat on turn has just taken from the discards."""
    dead_hands: int = 0

    def left_by(self, seat: int) -> dict[str, int]:
        """Return the deadwood that each allowed discard would leave."""
        cards = self.hand(seat)
        hand = mask(cards)
        return {card: deadwood(hand ^ BIT[card]) for card in cards if card != self.taken}

    def can_knock(self, seat: int) -> bool:
        # No discard is worth more than 10, which settles most hands at once.
        is_near = deadwood(mask(self.hand(seat))) <= KNOCK_LIMIT + 10
        return is_near and min(self.left_by(seat).values()) <= KNOCK_LIMIT

    def deadwood_of(self, seat: int) -> int:
        """With a card still to discard, count what the best discard leaves."""
        hand = self.hand(seat)
        return min(self.left_by(seat).values()) if len(hand) > HAND else deadwood(mask(hand))


class GinRummy(ZoneRules[Deal]):
    manifest, state_type, texts = MANIFEST, Deal, read_texts(__package__)
    options = OPTIONS

    def deal(self, game: Deal) -> None:
        if game.dead_hands:  # The same player deals again.
            game.dealer, game.turn = game.turn, game.dealer
        game.phase, game.taken = "upcard", None
        game.deal_hands(HAND)
        game.draw("deck", "discard")

    def moves(self, game: Deal, seat: int) -> list[Move]:
        hand = f"hand-{seat}"
        if game.phase == "knock":
            cards = [card for card, left in game.left_by(seat).items() if left <= KNOCK_LIMIT]
            return [Move(f"discard {card}", card, hand, "discard") for card in cards]
        if game.phase == "discard":
            moves = [
                Move(f"discard {c}", c, hand, "discard") for c in game[hand] if c != game.taken
            ]
            return [*moves, Move("knock")] if game.can_knock(seat) else moves
        if len(game["deck"]) <= WALL:
            return [Move("throw-in")]
        top = game["discard"][-1]
        draw, take = Move("draw", None, "deck", hand), Move(f"take {top}", top, "discard", hand)
        if game.phase == "upcard":
            return [take, Move("pass")]
        return [draw] if game.phase == "stock" else [draw, take]

    def play(self, game: Deal, seat: int, move: Move) -> None:
        verb = move.verb
        game.tell(f"did.{verb}", seat=seat, card=move.face)
        if verb in ("draw", "take"):
            game.phase, game.taken = "discard", move.face
        elif verb == "pass":
            game.phase, game.turn = "stock" if seat == game.dealer else "upcard", game.after(seat)
        elif verb == "knock":
            game.phase = "knock"
        elif verb == "throw-in":
            self.throw_in(game)
        elif game.phase == "knock":
            self.show_down(game, seat)
        else:
            game.phase, game.taken, game.turn = "draw", None, game.after(seat)

    def throw_in(self, game: Deal) -> None:
        game.dead_hands += 1
        why = "scored.abandoned" if game.dead_hands >= DEAD_HANDS else "scored.dead"
        shown = {seat: arrange(mask(game.hand(seat))).groups for seat in (0, 1)}
        game.end_deal({}, Message(why), shown=shown)

    def show_down(self, game: Deal, knocker: int) -> None:
        rival = game.after(knocker)
        own = arrange(mask(game.hand(knocker)))
        other = defend(mask(game.hand(rival)), own.melds if own.deadwood else ())
        reasons = [Message("left.knocker", {"seat": knocker, "count": own.deadwood})]
        if other.laid_off:
            reasons.append(Message("laid-off", {"seat": rival, "cards": faces(other.laid_off)}))
        reasons.append(Message("left.other", {"seat": rival, "count": other.deadwood}))
        seat, points, why = settle(knocker, own.deadwood, other.deadwood, game.options)
        game.dead_hands, game.taken = 0, None
        shown = {knocker: own.groups, rival: other.groups}
        game.end_deal({seat: points}, *reasons[not own.deadwood :], why, shown=shown)

    def is_match_over(self, game: Deal) -> bool:
        return game.dead_hands >= DEAD_HANDS or super().is_match_over(game)

    def prospects(self, state: Deal) -> list[float]:
        totals: list[float] = list(state.scores)
        if state.stage == "playing" and state["discard"]:
            totals = [total - state.deadwood_of(seat) / 3 for seat, total in enumerate(totals)]
        return [exp((total - max(totals)) / POINTS_TO_SCALE) for total in totals]

    def label(self, game: Deal, seat: int, move: Move) -> Message:
        if move.verb != "knock":
            return super().label(game, seat, move)
        left = game.deadwood_of(seat)
        return Message("step.knock", {"count": left}) if left else Message("step.gin")

    def prompt(self, game: Deal, seat: int) -> Message | None:
        if game.phase == "knock":
            left = game.left_by(seat)
            best = min(left, key=left.__getitem__)
            return Message("prompt.knock", {"card": best, "count": left[best]})
        if game.phase == "discard":
            return Message("prompt.may-knock" if game.can_knock(seat) else "prompt.discard")
        return Message(f"prompt.{game.phase}") if len(game["deck"]) > WALL else None

    def forbids(self, game: Deal, seat: int, drag: Drag) -> Message:
        if game.phase in ("upcard", "stock"):
            return Message(f"why.{game.phase}")
        if game.phase == "draw":
            return Message("why.top" if drag.source == "discard" else "why.draw")
        if drag.source != f"hand-{seat}" or drag.target != "discard":
            return Message("why.discard")
        return Message("why.taken" if drag.face == game.taken else "why.knock")

    def show(self, game: Deal, seat: int | None) -> Json:
        to_draw = max(0, len(game["deck"]) - WALL)
        fact = Message("fact.deal", {"deal": game.deal, "target": game.options["target"]})
        shown: Json = {
            "facts": [Message("fact.stock", {"count": to_draw}) if to_draw < 6 else fact]
        }
        if seat is not None and len(game.hand(seat)) >= HAND:
            note = Message("deadwood", {"count": game.deadwood_of(seat)})
            shown["notes"] = [[note] if each == seat else [] for each in (0, 1)]
            melds, loose, _ = arrange(mask(game.hand(seat)))
            shown["groups"] = [*map(faces, melds), *([card] for card in faces(loose))]
        return shown

    def resume(self, game: Deal, last: Deal) -> None:
        super().resume(game, last)
        held = [game.due_in(f"hand-{seat}") for seat in (0, 1)]
        if sorted(held) not in ([HAND, HAND], [HAND, HAND + 1]):
            raise self.bad_position("fault.hands")
        pile, before = game["discard"], last["discard"]
        if max(held) > HAND:
            game.phase, game.turn = "discard", held.index(HAND + 1)
            if (pile, game.turn) != (before, last.turn):
                was_open = game.turn == last.turn and before and pile == before[:-1]
                game.taken = before[-1] if was_open else None
        elif not game.due_in("discard"):
            raise self.bad_position("fault.upcard")
        elif game.due_in("discard") > last.due_in("discard") and pile[-1:] != (last.taken,):
            game.phase, game.taken, game.turn = "draw", None, game.after(last.turn)
        elif last.phase in ("discard", "knock"):  # The card went back to where it came from.
            game.phase, game.taken = "draw", None
