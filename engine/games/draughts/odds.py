"""Guesses who is winning. The weights are rules of thumb, and a man is worth 100."""

from tapete.engine.games.draughts.board import BIT, GRID, ROWS, Board, bits

MAN, KING = 100, 145
_CENTRE = sum(BIT[cell] for cell in ("c3", "e3", "d4", "f4", "c5", "e5", "d6", "f6"))
_HOME = (ROWS[0], ROWS[7])
_FAR_HALF = (sum(ROWS[4:]), sum(ROWS[:4]))
_NEARLY_CROWNED = (ROWS[5] | ROWS[6], ROWS[1] | ROWS[2])
_APART = {
    (BIT[one], BIT[other]): max(
        abs(a - b) for a, b in zip(GRID.place(one), GRID.place(other), strict=True)
    )
    for one in BIT
    for other in BIT
}


def edge(board: Board) -> float:
    """Return how far the seat to move is ahead."""
    seat, own, rival, kings = board
    mine, theirs = _material(own, kings), _material(rival, kings)
    lead = mine - theirs
    # The fewer pieces are left, the more a lead is worth, so the leader exchanges.
    worth = lead * (1 + 400 / (mine + theirs + 200))
    worth += _placing(seat, own, rival, kings) - _placing(1 - seat, rival, own, kings)
    if lead and kings:
        worth += -_chase(own & kings, rival) if lead > 0 else _chase(rival & kings, own)
    return worth


def _material(pieces: int, kings: int) -> int:
    return MAN * pieces.bit_count() + (KING - MAN) * (pieces & kings).bit_count()


def _placing(seat: int, own: int, rival: int, kings: int) -> int:
    men = own & ~kings
    guards = (men & _HOME[seat]).bit_count() if rival & ~kings else -(men & _HOME[seat]).bit_count()
    advance = (
        3 * (men & _FAR_HALF[seat]).bit_count() + 4 * (men & _NEARLY_CROWNED[seat]).bit_count()
    )
    return 8 * guards + advance + 4 * (own & _CENTRE).bit_count()


def _chase(kings: int, prey: int) -> int:
    """Return what it costs the leader that its kings are far from the rival's pieces."""
    targets = list(bits(prey))
    return 4 * sum([min([_APART[k, each] for each in targets], default=0) for k in bits(kings)])
