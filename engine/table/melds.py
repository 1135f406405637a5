"""In an area of melds, the pieces that share a spot are one meld. The client spreads them."""

from collections.abc import Sequence

from tapete.engine.table.components import Zone
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import Piece, bottom_up
from tapete.engine.table.ranking import Ranking


def lay_meld(draft: PiecesDraft, pieces: Sequence[Piece], zone: Zone, up: bool | None) -> None:
    """Put pieces down together, after the melds that are there."""
    x = max((other.x for other in draft.contents(zone.id)), default=0) + 1
    for z, piece in enumerate(pieces, draft.top(zone.id)):
        draft.carry(piece, zone, up, x=x, y=1, z=z)
    sort_meld(draft, zone, x, 1)


def sort_meld(draft: PiecesDraft, zone: Zone, x: float, y: float) -> None:
    meld = bottom_up(each for each in draft.contents(zone.id) if (each.x, each.y) == (x, y))
    if len(meld) < 2 or any(piece.down for piece in meld):  # Their order would tell their faces.
        return
    for piece, place in zip(Ranking(draft.equipment.faces).meld(meld), meld, strict=True):
        draft.update(piece, z=place.z)
