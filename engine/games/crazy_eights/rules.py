"""The rules of crazy eights."""

from math import exp

from tapete.engine.games.crazy_eights.cards import RANK, SUITS, WILD, points
from tapete.engine.games.crazy_eights.manifest import MANIFEST
from tapete.engine.games.crazy_eights.state import Deal
from tapete.engine.kit import Move, ZoneRules, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.rules import Drag

POINTS_TO_SCALE = 50
"""The lead that multiplies a seat's odds by e."""
CARD_IN_HAND = 5
"""The points that each card still to be played may be expected to cost."""


class CrazyEights(ZoneRules[Deal]):
    manifest, state_type, texts = MANIFEST, Deal, read_texts(__package__)
    options = (
        Option("target", "integer", default=100, minimum=1, maximum=1000),
        Option("draw", "choice", default="one", choices=("one", "until")),
        Option("twos", "flag", default=False),
        Option("queens", "flag", default=False),
        Option("aces", "flag", default=False),
        Option("reshuffle", "flag", default=True),
    )

    def deal(self, game: Deal) -> None:
        game.phase, game.called, game.direction, game.owed, game.passes = "deal", None, 1, 0, 0
        game.deal_hands(7 if game.seats == 2 else 5)
        game.draw("deck", "discard")

    def after_chance(self, game: Deal) -> None:
        if game.phase == "deal":
            game.phase = "play"
            if RANK[game.top] == WILD:
                game.phase, game.turn = "call", game.dealer
        elif drawn := game.marked.get(f"hand-{game.mover}"):
            game.tell("got", seat=game.mover, cards=list(drawn), seen_by=[game.mover or 0])

    def moves(self, game: Deal, seat: int) -> list[Move]:
        hand = f"hand-{seat}"
        if not game[hand]:
            return [Move("out")]
        if game.phase == "call":
            return [Move(f"call {suit}", f"suit-{suit}") for suit in SUITS]
        if not game["deck"] and game.can_reshuffle:
            return [Move("shuffle")]
        plays = [Move(f"play {card}", card, hand, "discard") for card in game.playable(seat)]
        if game["deck"] and game.phase != "drawn":
            return [*plays, Move("draw", None, "deck", hand)]
        return [*plays, Move("pass")] if game.phase == "drawn" or game.owed or not plays else plays

    def play(self, game: Deal, seat: int, move: Move) -> None:
        match move.verb:
            case "play":
                game.tell("played", seat=seat, card=move.face)
                game.follow_card(seat)
            case "call":
                game.called = move.words[0]
                game.tell("called", seat=seat, suit=game.called)
                game.pass_turn()
            case "draw":
                self.draw(game, seat)
            case "shuffle":
                for card in game["discard"][:-1]:
                    game.move(card, "discard", "deck")
                game.tell("shuffled")
            case "pass":
                game.tell("passed", seat=seat)
                game.passes = 0 if game.phase == "drawn" or game.owed else game.passes + 1
                game.owed = 0
                game.pass_turn()
                if game.passes == game.seats:
                    self.score(game, Message("blocked"))
            case _:
                self.score(game, Message("went-out", {"seat": seat}))

    def draw(self, game: Deal, seat: int) -> None:
        count = min(game.owed or 1, len(game["deck"]))
        game.draw("deck", f"hand-{seat}", count - 1)  # The kit draws the first.
        game.tell("drew", seat=seat, count=count)
        game.follow_draw(count)

    def score(self, game: Deal, why: Message) -> None:
        """The lowest hand, which may be an empty one, scores what each other holds beyond it."""
        held = [points(game.hand(seat)) for seat in range(game.seats)]
        least = min(held)
        gain = sum(held) - least * game.seats
        winners = [seat for seat, total in enumerate(held) if total == least]
        sums = " + ".join(str(total - least) for total in held if total > least)
        total = f"{sums} = {gain}" if "+" in sums else str(gain)
        reasons = [Message("scored", {"seat": seat, "sum": total}) for seat in winners]
        shown = {seat: [game.hand(seat)] for seat in range(game.seats) if game.hand(seat)}
        game.end_deal(dict.fromkeys(winners, gain), why, *reasons, shown=shown)

    def prospects(self, state: Deal) -> list[float]:
        cost = CARD_IN_HAND if state.stage == "playing" and state.phase != "deal" else 0
        totals = [total - cost * len(state.hand(seat)) for seat, total in enumerate(state.scores)]
        return [exp((total - max(totals)) / POINTS_TO_SCALE) for total in totals]

    def label(self, game: Deal, seat: int, move: Move) -> Message:
        if move.verb == "draw":
            return Message("step.draw", {"count": min(game.owed or 1, len(game["deck"]))})
        return super().label(game, seat, move)

    def prompt(self, game: Deal, seat: int) -> Message | None:
        if game.phase == "call":
            return Message("prompt.call")
        if not game.playable(seat):
            return None
        if game.owed:
            return Message("prompt.owed", {"count": game.owed})
        key = "drawn" if game.phase == "drawn" else "play" if game["deck"] else "no-stock"
        return Message(f"prompt.{key}", _to_match(game))

    def forbids(self, game: Deal, seat: int, drag: Drag) -> Message:
        if game.phase == "call":
            return Message("why.call")
        if drag.source == "deck" and game.phase == "drawn":
            return Message("why.drawn")
        if drag.source != f"hand-{seat}" or drag.target != "discard":
            return Message("why.places")
        if game.owed:
            return Message("why.owed", {"count": game.owed})
        return Message("why.called" if game.called else "why.match", _to_match(game))

    def show(self, game: Deal, seat: int | None) -> Json:
        facts = []
        if game.called:
            values = {"suit": game.called, "face": f"suit-{game.called}"}
            facts.append(Message("fact.called", values))
        if game.owed:
            facts.append(Message("fact.owed", {"count": game.owed}))
        if not facts:
            facts.append(
                Message("fact.deal", {"deal": game.deal, "target": game.options["target"]})
            )
        if game.direction == -1:
            facts.append(Message("fact.reversed"))
        on_last = [game.due_in(f"hand-{each}") == 1 for each in range(game.seats)]
        return {"facts": facts, "notes": [[Message("last-card")] * last for last in on_last]}

    def resume(self, game: Deal, last: Deal) -> None:
        super().resume(game, last)
        if not game.due_in("discard"):
            raise self.bad_position("fault.starter")
        pile, before = game["discard"], last["discard"]
        gains = [game.due_in(f"hand-{s}") - last.due_in(f"hand-{s}") for s in range(game.seats)]
        moved = [(seat, gain) for seat, gain in enumerate(gains) if gain]
        seat, gain = moved[0] if len(moved) == 1 else (game.turn, 0)
        if game.phase != "deal":
            if gain == -1 and pile and pile[:-1] == before:
                game.follow_card(seat)
                return
            if gain == 1 and pile == before[:-1]:
                game.take_back(before[-1], seat)
            elif pile[-1:] != before[-1:]:
                game.phase, game.called, game.owed, game.passes = "play", None, 0, 0
            elif gain > 0 and seat == game.turn and game.phase != "call":
                game.follow_draw(gain)
        for each in range(game.seats):
            if not game.due_in(f"hand-{each}") and last.due_in(f"hand-{each}"):
                raise self.bad_position("fault.empty", player=each)


def _to_match(game: Deal) -> Json:
    rank = RANK[game.top]
    rank_or_eight = Message("match.eight" if rank == WILD else "match.rank", {"rank": rank})
    return {"suit": game.suit, "ranks": rank_or_eight}
