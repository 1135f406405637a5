"""The rules of backgammon."""

from collections.abc import Sequence
from functools import lru_cache

from tapete.engine.games.backgammon import by_hand, odds
from tapete.engine.games.backgammon.board import (
    BAR,
    MEN,
    OFF,
    Board,
    Dice,
    Hop,
    dice_of,
    flipped,
    hops,
    pips,
    runs,
    unspent,
    win_size,
)
from tapete.engine.games.backgammon.manifest import MANIFEST
from tapete.engine.games.backgammon.refusals import broken_rule
from tapete.engine.games.backgammon.state import CUBE, CUBE_ZONES, PLACES, SIDES, BackgammonState
from tapete.engine.kit import Move, ZoneRules, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.rules import Drag, Layout

_WINS = {1: "won", 2: "won.gammon", 3: "won.backgammon"}


def _word(zone: str) -> str:
    kind, number = zone.split("-")
    return number if kind == "point" else kind


_MOVES = [
    {
        (source, target): Move(f"move {_word(start)} {_word(end)}", side, start, end, True)
        for source, start in enumerate(places)
        for target, end in enumerate(places[:source])
    }
    for side, places in zip(SIDES, PLACES, strict=True)
]
HOPS: list[dict[str, Hop]] = [{move.step: hop for hop, move in each.items()} for each in _MOVES]
"""For each seat, what a step moves by that seat's own count."""


@lru_cache(maxsize=64)
def _moves(seat: int, board: Board, dice: Dice) -> tuple[Move, ...]:
    found = (*hops(board, dice), *runs(board, dice))
    return tuple([_MOVES[seat][hop] for hop in found]) or (Move("confirm"),)


class Backgammon(ZoneRules[BackgammonState]):
    manifest, state_type, texts = MANIFEST, BackgammonState, read_texts(__package__)
    options = (
        Option("target", "integer", default=1, minimum=1, maximum=25),
        Option("gammons", "flag", default=True),
        Option("cube", "flag", default=False),
        Option("crawford", "flag", default=True),
    )

    def deal(self, game: BackgammonState) -> None:
        if not game.options["cube"]:
            game.remove(CUBE, CUBE)
        elif game.crawford != "ahead":
            game.crawford = "past"
        elif game.options["crawford"] and game.deal > 1 and 1 in map(game.needs, (0, 1)):
            game.crawford = "now"
            game.tell("crawford")
        game.phase, game.turn, game.left, game.cube = "opening", 0, (), 1
        game.roll(1, prompt=False)

    def after_chance(self, game: BackgammonState) -> None:
        if game.phase == "opening":
            white, black = game.opening_die, game.dice[0]
            if white in (0, black):
                game.opening_die, game.turn = (0, 0) if white else (black, 1)
                return game.roll(1, prompt=False)
            game.opening_die, game.turn = 0, int(black > white)
            game.dice = dice_of((white, black))
            game.tell("opens", seat=game.turn, pips=list(game.dice))
        game.phase, game.left = "move", dice_of(game.dice)
        return None

    def moves(self, game: BackgammonState, seat: int) -> Sequence[Move]:
        if game.phase == "roll":
            return [Move("roll"), Move("double")]
        if game.phase == "answer":
            return [Move("take"), Move("drop")]
        return _moves(seat, game.board(seat), game.left) if game.left else [Move("confirm")]

    def play(self, game: BackgammonState, seat: int, move: Move) -> None:
        match move.verb:
            case "move":
                self._land(game, seat, move)
            case "confirm":
                if game.left:
                    game.tell("blocked", seat=seat, pips=list(dict.fromkeys(game.left)))
                self._begin_turn(game, 1 - seat)
            case "roll":
                game.phase = "move"
                game.roll(prompt=False)
            case "double":
                game.tell("doubled", seat=seat, stake=2 * game.cube)
                game.phase, game.turn = "answer", 1 - seat
            case "take":
                game.cube *= 2
                game.move(CUBE, next(zone for zone in CUBE_ZONES if game[zone]), f"cube-{seat}")
                game.tell("took", seat=seat, stake=game.cube)
                self._begin_turn(game, 1 - seat)
            case "drop":
                dropped = Message("dropped", {"seat": seat})
                game.end_deal({1 - seat: game.cube}, dropped, _scored(1 - seat, game.cube))

    def _land(self, game: BackgammonState, seat: int, move: Move) -> None:
        hop, rival = HOPS[seat][move.step], SIDES[1 - seat]
        game.left = unspent(game.left, hop)
        game.tell(f"moved.{_kind(hop)}", seat=seat, **_ends(move))
        if rival in game[landing := PLACES[seat][hop[1]]]:
            game.move(rival, landing, PLACES[1 - seat][BAR])
            game.mark(rival, PLACES[1 - seat][BAR])
            game.tell("hit", seat=seat, **_ends(move))
        if len(game[PLACES[seat][OFF]]) == MEN:
            self._win(game, seat)

    def _begin_turn(self, game: BackgammonState, seat: int) -> None:
        game.phase, game.turn, game.left, game.rolling = "roll", seat, (), None
        game.opening_die = 0
        if not game.may_double(seat):
            game.roll()

    def _win(self, game: BackgammonState, seat: int) -> None:
        size = win_size(game.board(seat)) if game.options["gammons"] else 1
        points, game.left = size * game.cube, ()
        game.end_deal({seat: points}, Message(_WINS[size], {"seat": seat}), _scored(seat, points))

    def label(self, game: BackgammonState, seat: int, move: Move) -> Message:
        if move.verb == "move":
            return Message(f"step.{_kind(HOPS[seat][move.step])}", _ends(move))
        return Message(f"step.{move.verb}", {"stake": 2 * game.cube, "count": game.cube})

    def prompt(self, game: BackgammonState, seat: int) -> Message:
        if game.phase != "move":
            return Message(f"prompt.{game.phase}", {"stake": 2 * game.cube})
        if not self.moves(game, seat)[0].face:
            return Message("prompt.blocked" if game.left else "prompt.confirm")
        key = "prompt.enter" if game[PLACES[seat][BAR]] else "prompt.move"
        return Message(key, {"pips": list(game.left)})

    def forbids(self, game: BackgammonState, seat: int, drag: Drag) -> Message | None:
        return broken_rule(game, seat, drag)

    def show(self, game: BackgammonState, seat: int | None) -> Json:
        target = game.options["target"]
        facts = [Message("fact.match", {"target": target})] * (target > 1)
        if game.crawford == "now":
            facts = [Message("fact.crawford", {"target": target})]
        if game.left:
            facts = [Message("fact.left", {"faces": [f"die-{die}" for die in game.left]})]
        notes = [[Message("pips", {"count": pips(game.board(each))})] for each in (0, 1)]
        return {"facts": facts, "notes": notes}

    def prospects(self, state: BackgammonState) -> list[float]:
        turn, stake = state.turn, state.cube * (state.stage == "playing")
        # Whoever has played a die is taken to have moved, and otherwise to be about to.
        has_moved = state.phase == "answer" or (
            state.phase == "move" and not state.rolling and state.left != dice_of(state.dice)
        )
        board = state.board(turn)
        wins = odds.chance(odds.edge(board) if has_moved else -odds.edge(flipped(board)))
        share = odds.match_share(wins, stake, state.needs(turn), state.needs(1 - turn))
        share = min(0.999, max(0.001, share))
        return [1 - share, share] if turn else [share, 1 - share]

    def lay_out(self, state: BackgammonState) -> Layout:
        cube = {zone: [(CUBE, state.cube)] for zone in CUBE_ZONES if state[zone]}
        return {**super().lay_out(state), **cube}

    def read_back(self, layout: Layout, last: BackgammonState) -> BackgammonState:
        men, game = by_hand.read_cube(layout, last)
        shown = by_hand.dice_shown(layout)
        rolled = shown not in ((), by_hand.dice_shown(self.lay_out(last)))
        if rolled and last.stage == "playing":
            game.dice = shown
        read = super().read_back(men, game)
        if read.zones == game.zones:
            read.dice = last.dice
        elif read.stage == "playing" and not by_hand.follow_roll(read, last):
            self._go_on_by_hand(read, last, rolled=rolled)
        if read.stage == "playing" and read.phase == "roll":
            self._begin_turn(read, read.turn)  # The cube may have changed hands.
        if (
            read.stage == "playing"
            and read.phase == "answer"
            and not read.may_double(1 - read.turn)
        ):
            self._begin_turn(read, 1 - read.turn)
        return read

    def resume(self, game: BackgammonState, last: BackgammonState) -> None:
        by_hand.check_men(game)
        done = [seat for seat in (0, 1) if len(game[PLACES[seat][OFF]]) == MEN]
        if len(done) == 2:
            raise self.bad_position("fault.both-off")
        if done and game.stage == "playing":
            if game.scores == last.scores:
                self._win(game, done[0])
            else:
                game.end_deal({})

    def _go_on_by_hand(self, game: BackgammonState, last: BackgammonState, *, rolled: bool) -> None:
        """Men that were moved without a roll were only put right, and that is nobody's turn."""
        movers = [seat for seat in (0, 1) if pips(game.board(seat)) < pips(last.board(seat))]
        if len(movers) == 1 and (rolled or game.phase == "opening"):
            self._begin_turn(game, 1 - movers[0])
        elif rolled and game.phase == "move":
            self._begin_turn(game, game.turn)


def _kind(hop: Hop) -> str:
    return "enter" if hop[0] == BAR else "off" if hop[1] == OFF else "move"


def _ends(move: Move) -> Json:
    return dict(zip(("start", "end"), move.words, strict=True))


def _scored(seat: int, points: int) -> Message:
    return Message("scored", {"seat": seat, "count": points})
