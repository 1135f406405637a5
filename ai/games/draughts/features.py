"""The network's inputs, for the side that has just moved. The simulator compiles this code.

They are the men and kings on each square, as that side faces the board, and how many pieces of each
side there are, can move and can jump. The outcomes are that side's win, a draw, and its loss.
"""

import numpy as np
from numpy.typing import NDArray

from tapete.ai.learning.network import Floats
from tapete.engine.games.draughts.board import ALL, SQUARE

SHARES = np.array([1, 0.5, 0], np.float32)
SETS, PIECE_SETS = 8, 4
_PLACES = sorted(bit.bit_length() - 1 for bit in SQUARE)
_FACING = np.array([_PLACES[::-1], _PLACES])
_LEADS = np.array([[1, 1, -1, -1, 0, 0, 0, 0], [0, 1, 0, -1, 0, 0, 0, 0]], np.float32).T.copy()
_SQUARES = len(_PLACES)
INPUTS = PIECE_SETS * _SQUARES + SETS + _LEADS.shape[1]


def active(seat: int, own: int, rival: int, kings: int) -> tuple[int, int]:
    """Return a side's pieces that have a free square to go to, and those that can jump."""
    empty = ALL ^ own ^ rival
    up, down = (own & kings, own) if seat else (own, own & kings)
    slide = up & (empty >> 4 | empty >> 5) | down & (empty << 4 | empty << 5)
    jump_up = up & (rival >> 4 & empty >> 8 | rival >> 5 & empty >> 10)
    return slide, jump_up | down & (rival << 4 & empty << 8 | rival << 5 & empty << 10)


def sets_of(seat: int, own: int, rival: int, kings: int) -> tuple[int, ...]:
    """Return a `Board`'s sets of squares, those of the side to move last, and then its seat."""
    pieces = (rival & ~kings, rival & kings, own & ~kings, own & kings)
    others = active(1 - seat, rival, own, kings)
    return pieces + others + active(seat, own, rival, kings) + (seat,)


def inputs_of(sets: NDArray[np.int64]) -> Floats:
    count = len(sets)
    places = _FACING[sets[:, SETS]].reshape(count, 1, _SQUARES)
    squares = (sets[:, :SETS].copy().reshape(count, SETS, 1) >> places & 1).astype(np.float32)
    totals = (squares.reshape(-1, _SQUARES) @ np.ones(_SQUARES, np.float32)).reshape(count, SETS)
    pieces = squares.reshape(count, -1)[:, : PIECE_SETS * _SQUARES]
    return np.hstack((pieces, totals / np.float32(4), totals @ _LEADS))
