"""The rules of brisca."""

from dataclasses import dataclass

from tapete.engine.games.brisca.cards import SUIT, best, points
from tapete.engine.games.brisca.manifest import MANIFEST
from tapete.engine.kit import Move, TrickState, ZoneRules, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.rules import Drag


@dataclass
class Deal(TrickState):
    trump_card: str = ""

    def points_of(self, seat: int) -> int:
        return sum(points(self.taken(partner)) for partner in self.team_of(seat))


class Brisca(ZoneRules[Deal]):
    manifest, state_type, texts = MANIFEST, Deal, read_texts(__package__)
    options = (Option("target", "integer", default=2, minimum=1, maximum=10),)

    def teams(self, seats: int, options: Json) -> list[list[int]]:
        return [[0, 2], [1, 3]] if seats == 4 else [[seat] for seat in range(seats)]

    def deal(self, game: Deal) -> None:
        if game.seats == 3:  # Thirty-nine cards go round evenly.
            game.move("2-coins", "deck", "box")
        game.leader, game.trump_card = game.turn, ""
        game.deal_hands(3)
        game.draw("deck", "trump")

    def after_chance(self, game: Deal) -> None:
        game.trump_card = game.trump_card or game["trump"][0]

    def moves(self, game: Deal, seat: int) -> list[Move]:
        if len(game.trick) == game.seats:
            return [Move("take")]
        return [Move(f"play {c}", c, f"hand-{seat}", f"trick-{seat}") for c in game.hand(seat)]

    def play(self, game: Deal, seat: int, move: Move) -> None:
        if move.verb == "take":
            return self.take(game, seat)
        game.tell("played", seat=seat, card=move.face)
        game.turn = game.after(seat)
        if len(game.trick) == game.seats:
            game.turn = game.player_of(best(game.trick, SUIT[game.trump_card]))
        return None

    def take(self, game: Deal, seat: int) -> None:
        game.tell("took", seat=seat, count=points(game.trick))
        game.gather(seat)
        for place, drawer in enumerate(game.round_from(seat)):
            game.draw("deck" if place < len(game["deck"]) else "trump", f"hand-{drawer}")
        if not game.hand(seat) and not game["trump"]:
            totals = {team[0]: game.points_of(team[0]) for team in game.teams}
            top = [first for first, total in totals.items() if total == max(totals.values())]
            counts = [
                Message("counted", {"team": game.team_of(first), "count": total})
                for first, total in totals.items()
            ]
            game.end_deal({top[0]: 1} if len(top) == 1 else {}, *counts)

    def prompt(self, game: Deal, seat: int) -> Message:
        return Message("prompt.follow" if game.trick else "prompt.lead")

    def forbids(self, game: Deal, seat: int, drag: Drag) -> Message:
        return Message("why.play")

    def show(self, game: Deal, seat: int | None) -> Json:
        suit = SUIT.get(game.trump_card)
        return {
            "facts": [Message("trumps", {"suit": suit, "face": f"1-{suit}"})] if suit else [],
            "notes": [[Message("points", {"count": game.points_of(s)})] for s in range(game.seats)],
        }

    def resume(self, game: Deal, last: Deal) -> None:
        super().resume(game, last)
        game.find_turn(last, lambda trick: best(trick, SUIT[game.trump_card]))
        held = {len(game.hand(s)) + len(game[f"trick-{s}"]) for s in range(game.seats)}
        to_draw = len(game["deck"]) + len(game["trump"]) - len(game.draws)
        uneven = to_draw % game.seats or (to_draw and held != {3}) or len(held) > 1
        if not game.draws and (uneven or len(game["trump"]) != bool(to_draw)):
            raise self.bad_position("fault.hands")
