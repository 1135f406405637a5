"""The rules of block dominoes."""

from dataclasses import dataclass
from random import Random

from tapete.engine.games.block_dominoes.manifest import MANIFEST
from tapete.engine.games.block_dominoes.tiles import ARMS, ENDS, open_end, pips, precedence
from tapete.engine.kit import Move, ZoneRules, ZoneState, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.rules import Drag

HAND_SIZE = 7
MOST_SWAPS = 200
TARGET = Option("target", "integer", default=100, minimum=1, maximum=500)
SCORING = Option("scoring", "choice", default="all", choices=("all", "rivals"))


@dataclass
class Deal(ZoneState):
    ends: tuple[int, ...] = ()
    """The open number of each arm, once a tile is down."""
    lacks: tuple[tuple[int, ...], ...] = ()
    """The numbers on which each seat has passed."""

    def can_play(self, seat: int) -> bool:
        return any(end in ENDS[tile] for tile in self.hand(seat) for end in self.ends)


class BlockDominoes(ZoneRules[Deal]):
    manifest, state_type, texts = MANIFEST, Deal, read_texts(__package__)
    options = (TARGET, SCORING)

    def teams(self, seats: int, options: Json) -> list[list[int]]:
        return [[0, 2], [1, 3]] if seats == 4 else [[0], [1]]

    def deal(self, game: Deal) -> None:
        game.ends, game.lacks = (), ((),) * game.seats
        game.deal_hands(HAND_SIZE)

    def after_chance(self, game: Deal) -> None:
        if game.deal == 1 and not game.ends:
            game.turn = max(range(game.seats), key=lambda s: max(map(precedence, game.hand(s))))
            game.dealer = game.after(game.turn, -1)

    def moves(self, game: Deal, seat: int) -> list[Move]:
        hand, source = game.hand(seat), f"hand-{seat}"
        if not game.ends:
            openers = [max(hand, key=precedence)] if game.deal == 1 else hand
            return [Move(f"open {tile}", tile, source, "line") for tile in openers]
        # Equal ends make one move, on the arm that has more room.
        arms = sorted(zip(ARMS, game.ends, strict=True), key=lambda arm: len(game[arm[0]]))
        arms = arms[: len(set(game.ends))]
        return [
            Move(f"play {tile} {arm}", tile, source, arm)
            for tile in hand
            for arm, end in arms
            if end in ENDS[tile]
        ] or [Move("pass")]

    def play(self, game: Deal, seat: int, move: Move) -> None:
        game.turn = game.after(seat)
        if move.face is None:
            lacking = tuple(sorted({*game.lacks[seat], *game.ends}))
            game.lacks = (*game.lacks[:seat], lacking, *game.lacks[seat + 1 :])
            game.tell("passed", seat=seat)
            return
        game.ends = _ends(game) or ()
        game.tell("played", seat=seat, tile=move.face)
        if not game.hand(seat):
            _score(game, game.team_of(seat), Message("out", {"seat": seat}))
        elif not any(map(game.can_play, range(game.seats))):
            held = {team: sum(pips(game.hand(each)) for each in team) for team in game.teams}
            is_tied = len(set(held.values())) == 1
            _score(game, () if is_tied else min(held, key=held.__getitem__), Message("blocked"))

    def imagine(self, view: Json, seat: int | None, rng: Random) -> Deal:
        """Deal the unseen tiles so that nobody holds a number on which they have passed."""
        game = super().imagine(view, seat, rng)
        lacks = {f"hand-{each}": set(numbers) for each, numbers in enumerate(game.lacks)}
        places = [(zone, tile) for zone in view["hidden"] for tile in game[zone]]

        def fits(zone: str, tile: str) -> bool:
            return zone not in lacks or lacks[zone].isdisjoint(ENDS[tile])

        for _ in range(MOST_SWAPS):
            if not (wrong := [at for at, place in enumerate(places) if not fits(*place)]):
                break
            one, other = rng.choice(wrong), rng.randrange(len(places))
            (zone, tile), (other_zone, other_tile) = places[one], places[other]
            if fits(other_zone, tile):
                places[one], places[other] = (zone, other_tile), (other_zone, tile)
        for zone in view["hidden"]:
            game.zones[zone] = game.zoning.tidy(zone, (t for z, t in places if z == zone))
        return game

    def label(self, game: Deal, seat: int, move: Move) -> Message:
        end = dict(zip(ARMS, game.ends, strict=False)).get(move.target or "")
        return Message(f"step.{move.verb}", {"face": move.face, "end": end})

    def prompt(self, game: Deal, seat: int) -> Message:
        if not game.ends:
            return Message("prompt.open")
        low, high = sorted(game.ends)
        return Message("prompt.one" if low == high else "prompt.two", {"low": low, "high": high})

    def forbids(self, game: Deal, seat: int, drag: Drag) -> Message:
        if not game.ends:
            return Message("why.opener" if game.deal == 1 else "why.middle")
        return Message("why.match", {"low": min(game.ends), "high": max(game.ends)})

    def show(self, game: Deal, seat: int | None) -> Json:
        notes = [
            [Message("lacks", {"ends": ", ".join(map(str, n))})] if n else [] for n in game.lacks
        ]
        fact = Message("fact.deal", {"deal": game.deal, "target": game.options["target"]})
        return {"facts": [fact], "notes": notes}

    def resume(self, game: Deal, last: Deal) -> None:
        super().resume(game, last)
        ends = _ends(game)
        if ends is None or (ends and game.draws):
            raise self.bad_position("fault.line")
        if game.draws:
            return
        if not all(map(game.hand, range(game.seats))):
            raise self.bad_position("fault.out")
        game.ends, game.lacks = ends, ((),) * game.seats
        if ends and not any(map(game.can_play, range(game.seats))):
            raise self.bad_position("fault.out")
        played = [s for s in game.round_from(last.turn) if len(game.hand(s)) < len(last.hand(s))]
        if played and ends:
            game.turn = game.after(max(played, key=lambda s: len(last.hand(s)) - len(game.hand(s))))


def _ends(game: Deal) -> tuple[int, ...] | None:
    """Return the open numbers, or `None` if the tiles on the table form no line."""
    if len(game["line"]) != 1:
        return None if game["line"] or any(game[arm] for arm in ARMS) else ()
    starts = ENDS[game["line"][0]]
    left, right = (open_end(start, game[arm]) for start, arm in zip(starts, ARMS, strict=True))
    return None if left is None or right is None else (left, right)


def _score(game: Deal, winners: tuple[int, ...], ending: Message) -> None:
    counted = [s for s in range(game.seats) if s not in winners or game.options["scoring"] == "all"]
    count = sum(pips(game.hand(seat)) for seat in counted)
    verdict = Message("gains", {"team": winners, "count": count}) if winners else Message("tied")
    shown = {seat: [game.hand(seat)] for seat in range(game.seats)}
    game.end_deal({winners[0]: count} if winners else {}, ending, verdict, shown=shown)
