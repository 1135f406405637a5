"""A game of draughts as pieces on squares, and those as a `Board`."""

from dataclasses import dataclass

from tapete.engine.games.draughts.board import BIT, Board, Hop, hops, jumps
from tapete.engine.kit import ZoneState

SIDES = ("black", "white")
MEN = tuple(f"{side}-man" for side in SIDES)
KINGS = tuple(f"{side}-king" for side in SIDES)
SEAT_OF = {face: seat for faces in (MEN, KINGS) for seat, face in enumerate(faces)}


@dataclass
class DraughtsState(ZoneState):
    jumper: str = ""
    """The square of the piece that is in the middle of a multiple jump, or at its end."""
    may_go_on: bool = False
    """That piece has another jump."""
    quiet: tuple[str, ...] = ()
    """The positions since a man moved or a piece was taken, before the present one."""

    def board(self) -> Board:
        squares = dict.fromkeys(SEAT_OF, 0)
        zones, seat = self.zones, self.turn
        for cell, bit in BIT.items():
            if held := zones[cell]:
                squares[held[0]] |= bit
        own, rival = (squares[MEN[each]] | squares[KINGS[each]] for each in (seat, 1 - seat))
        return Board(seat, own, rival, squares[KINGS[0]] | squares[KINGS[1]])

    def hops(self, board: Board) -> list[Hop]:
        if self.jumper:
            return jumps(board, BIT[self.jumper]) if self.may_go_on else []
        return hops(board)


def name_of(board: Board) -> str:
    """Tell apart the positions in which only kings have moved."""
    return f"{board.seat} {board.own & board.kings:x} {board.rival & board.kings:x}"
