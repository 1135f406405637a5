"""The rules of English draughts."""

from math import exp

from tapete.engine.games.draughts.board import (
    BIT,
    FAR_ROW,
    GRID,
    SQUARE,
    Hop,
    endings,
    further,
    hops,
    jumps,
    moved,
)
from tapete.engine.games.draughts.manifest import MANIFEST
from tapete.engine.games.draughts.odds import edge
from tapete.engine.games.draughts.state import KINGS, MEN, SEAT_OF, DraughtsState, name_of
from tapete.engine.kit import Move, ZoneRules, read_texts
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.rules import Drag

PIECES = 12


def step_of(hop: Hop) -> str:
    return f"{'jump' if hop[2] else 'move'} {SQUARE[hop[0]]} {SQUARE[hop[1]]}"


class Draughts(ZoneRules[DraughtsState]):
    manifest, state_type, texts = MANIFEST, DraughtsState, read_texts(__package__)
    options = (Option("draw_after", "integer", default=40, minimum=10, maximum=100),)
    shows_scores = False

    def deal(self, game: DraughtsState) -> None:
        """The opening places are all there is to it."""

    def moves(self, game: DraughtsState, seat: int) -> list[Move]:
        board, found = game.board(), []
        for hop in game.hops(board):
            source, target = SQUARE[hop[0]], SQUARE[hop[1]]
            is_multiple = bool(game.jumper or further(board, hop))
            found.append(Move(step_of(hop), game[source][0], source, target, is_multiple))
        return found or [Move("confirm")] * bool(game.jumper)

    def play(self, game: DraughtsState, seat: int, move: Move) -> None:
        if move.verb == "confirm":
            return self._end_turn(game)
        start, end = move.words
        game.tell(f"did.{move.verb}", seat=seat, start=start, end=end)
        if move.verb == "jump":
            over = SQUARE[1 << ((BIT[start] * BIT[end]).bit_length() - 1) // 2]
            game.move_all(over, f"taken-{seat}")
        if move.verb == "move" and move.face in KINGS:
            before = moved(game.board(), (BIT[end], BIT[start], 0))
            game.quiet = (*game.quiet, name_of(before))
        else:
            game.quiet = ()
        if is_crowned := move.face in MEN and BIT[end] & FAR_ROW[seat]:
            game.remove(MEN[seat], end)
            game.add(KINGS[seat], end)
            game.mark(KINGS[seat], end)
            game.tell("crowned", seat=seat, end=end)
        if not move.tentative:
            return self._end_turn(game)
        game.jumper, game.may_go_on = end, not is_crowned and bool(jumps(game.board(), BIT[end]))
        return None

    def _end_turn(self, game: DraughtsState) -> None:
        game.turn, game.jumper, game.may_go_on = 1 - game.turn, "", False
        self._judge(game)

    def _judge(self, game: DraughtsState) -> None:
        board, limit = game.board(), game.options["draw_after"]
        if not hops(board):
            why = Message("lost.blocked" if board.own else "lost.taken", {"seat": game.turn})
            game.end_deal({1 - game.turn: 1}, why)
        elif len(game.quiet) >= 2 * limit:
            game.end_deal({}, Message("drawn.moves", {"limit": limit}))
        elif game.quiet and game.quiet.count(name_of(board)) >= 2:
            game.end_deal({}, Message("drawn.repeated"))

    def label(self, game: DraughtsState, seat: int, move: Move) -> Message:
        return Message(f"step.{move.verb}", {"start": move.source, "end": move.target})

    def prompt(self, game: DraughtsState, seat: int) -> Message:
        if game.jumper:
            return Message("prompt.go-on" if game.may_go_on else "prompt.confirm")
        return Message("prompt.jump" if jumps(game.board()) else "prompt.move")

    def forbids(self, game: DraughtsState, seat: int, drag: Drag) -> Message | None:
        if SEAT_OF.get(drag.face or "") != seat or drag.source not in BIT:
            return Message("why.own")
        if game.jumper:
            return Message("why.go-on") if game.may_go_on else None
        if drag.target not in BIT:
            return Message("why.dark")
        (column, row), (to_column, to_row) = GRID.place(drag.source), GRID.place(drag.target)
        across, ahead = abs(to_column - column), (row - to_row if seat else to_row - row)
        can_jump = jumps(game.board())
        rules = {
            "occupied": game[drag.target],
            "forward": ahead < 0 and drag.face in MEN,
            "one-by-one": can_jump and max(across, abs(ahead)) > 2,
            "must-jump": can_jump,
        }
        return Message("why." + next((rule for rule, broken in rules.items() if broken), "step"))

    def show(self, game: DraughtsState, seat: int | None) -> Json:
        board = game.board()
        sides = (board.rival, board.own) if game.turn else (board.own, board.rival)
        left = game.options["draw_after"] - len(game.quiet) // 2
        is_near = len(game.quiet) >= 10 and game.stage == "playing"
        return {
            "facts": [Message("fact.draw", {"count": left})] * is_near,
            "notes": [[Message("pieces", {"count": side.bit_count()})] for side in sides],
        }

    def prospects(self, state: DraughtsState) -> list[float]:
        odds = exp(edge(state.board()) / 150)
        return [1, odds] if state.turn else [odds, 1]

    def resume(self, game: DraughtsState, last: DraughtsState) -> None:
        for cell in BIT:
            self._read_square(game, cell)
        board = game.board()
        if not board.own | board.rival:
            raise self.bad_position("fault.empty")
        for seat, side in ((game.turn, board.own), (1 - game.turn, board.rival)):
            if side.bit_count() > PIECES:
                raise self.bad_position("fault.many", player=seat)
        before = last.board()
        if game.stage != "playing" or board == before:
            return
        game.quiet = ()
        if game.jumper and BIT[game.jumper] & board.own:
            game.may_go_on = game.may_go_on and bool(jumps(board, BIT[game.jumper]))
            return
        # Only a piece that has gone elsewhere is a turn. One that is added or removed is not.
        has_moved = board.own & ~before.own and before.own & ~board.own
        has_moved = has_moved or board.passed() in endings(before, last.hops(before))
        if (has_moved and not board.rival & ~before.rival) or game.jumper or not board.rival:
            self._end_turn(game)
        else:
            self._judge(game)

    def _read_square(self, game: DraughtsState, cell: str) -> None:
        """Two of a side on one square are a king, and so is a man on the far row."""
        if not (held := game[cell]):
            return
        seat = SEAT_OF[held[0]]
        if len(held) > 2 or SEAT_OF[held[-1]] != seat:
            raise self.bad_position("fault.crowded", square=cell)
        if held == (MEN[seat],) * 2:
            game.add(MEN[seat], f"taken-{1 - seat}")
        if len(held) == 2 or BIT[cell] & FAR_ROW[seat]:
            game.zones[cell] = (KINGS[seat],)
