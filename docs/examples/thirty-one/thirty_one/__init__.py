from dataclasses import dataclass

from tapete.engine.kit import Move, ZoneRules, ZoneState, built_in_deck, parts
from tapete.engine.messages import Message
from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.options import Option

CARDS = built_in_deck("cards")
DECK = CARDS.in_order(card.id for card in CARDS.cards if not card.id.startswith("joker"))
PICTURES = DECK.pictures

MANIFEST = Manifest(
    format=1,
    id="thirty-one",
    name="Thirty-One",
    description="Collect three high cards of one suit, and knock when you think you are ahead.",
    seats=Seats(minimum=2, maximum=6, usual=3),
    faces=DECK.faces,
    zones=(parts.TABLE, parts.STOCK, parts.DISCARDS, parts.HANDS),
    pieces=DECK.placed(),
)

TEXTS = {
    "option.target": "Deals to win",
    "step.draw": "Draw from the stock",
    "step.take": "Take: {face:face}",
    "step.knock": "Knock",
    "step.discard": "Discard: {face:face}",
    "prompt.draw": "Your hand is worth {count}. Take a card, or knock.",
    "prompt.discard": "Discard one card.",
    "knocked": "{seat:seat} knocks. Everybody else has one more turn.",
    "discarded": "{seat:seat} discards: {card:face}.",
    "holds": "{seat:seat}: {count}.",
    "fault.hands": "Everybody needs three cards, and one card must lie face up.",
}


@dataclass
class Deal(ZoneState):
    knocker: int | None = None


def worth(hand):
    """Return the points of a hand's best suit."""
    suits = {}
    for card in hand:
        rank, suit = card.split("-")
        points = int(rank) if rank.isdigit() else 11 if rank == "ace" else 10
        suits[suit] = suits.get(suit, 0) + points
    return max(suits.values())


class ThirtyOne(ZoneRules[Deal]):
    manifest = MANIFEST
    state_type = Deal
    texts = {"en": TEXTS}
    options = (Option("target", "integer", default=3, minimum=1, maximum=10),)

    def deal(self, game):
        game.knocker = None
        game.deal_hands(3)
        game.draw("deck", "discard")

    def moves(self, game, seat):
        hand = f"hand-{seat}"
        if len(game[hand]) == 4:
            return [Move(f"discard {card}", card, hand, "discard") for card in game[hand]]
        moves = [Move("take", game["discard"][-1], "discard", hand)]
        if game["deck"]:
            moves.append(Move("draw", source="deck", target=hand))
        if game.knocker is None:
            moves.append(Move("knock"))
        return moves

    def play(self, game, seat, move):
        if move.verb in ("draw", "take"):
            return  # The same seat goes on to discard.
        if move.verb == "knock":
            game.knocker = seat
            game.tell("knocked", seat=seat)
        else:
            game.tell("discarded", seat=seat, card=move.face)
        game.turn = game.after(seat)
        if game.turn == game.knocker or not game["deck"]:
            self.show_down(game)

    def show_down(self, game):
        counts = {seat: worth(game.hand(seat)) for seat in range(game.seats)}
        game.end_deal(
            {seat: 1 for seat, count in counts.items() if count == max(counts.values())},
            *(Message("holds", {"seat": seat, "count": count}) for seat, count in counts.items()),
            shown={seat: [game.hand(seat)] for seat in counts},
        )

    def prompt(self, game, seat):
        if len(game.hand(seat)) == 4:
            return Message("prompt.discard")
        return Message("prompt.draw", {"count": worth(game.hand(seat))})

    def resume(self, game, last):
        super().resume(game, last)
        sizes = [len(game.hand(seat)) for seat in game.round_from(game.turn)]
        may_go_on = sizes[0] == 4 or (sizes[0] == 3 and game["discard"])
        if not game.draws and not (may_go_on and set(sizes[1:]) == {3}):
            raise self.bad_position("fault.hands")


RULES = ThirtyOne()
