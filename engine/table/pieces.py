"""Pieces, and what each seat may see of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec import Struct

from tapete.engine.messages import Json
from tapete.engine.table.components import Face, Zone

MAX_PIECES = 20_000

BUILT_IN_FACES = (
    Face("note", "note", {"en": "Note", "es": "Nota"}, width=70, height=50, stacks=False),
    Face("counter", "counter", {"en": "Counter", "es": "Contador"}, width=50, height=34),
)

_PLACING = ("x", "y", "z", "down", "rotation", "locked")
_MARKINGS = ("value", "label", "levels")
"""With `_PLACING`, the fields of a piece that can be in a view. These show only on its face."""


class Piece(Struct, frozen=True, omit_defaults=True):
    """One thing on the table. Its id is random, and changes whenever it could be followed."""

    id: str
    zone: str
    face: str
    x: float = 0
    y: float = 0
    z: float = 0
    down: bool = False
    rotation: float = 0
    value: int = 0
    label: str = ""
    levels: tuple[int, ...] = ()
    locked: bool = False
    shown_to: tuple[int, ...] = ()
    home: str | None = None
    """The zone to which a recall returns it."""
    prop: bool = False
    """The rules ignore it: a note, a board, somebody's own counter."""


Pieces = Mapping[str, Piece]
Changes = dict[str, Piece | None]
"""New and changed pieces by id, with `None` for those that are gone."""


def changed(pieces: Pieces, changes: Changes) -> Pieces:
    if not changes:
        return pieces
    result = dict(pieces)
    for piece_id, piece in changes.items():
        if piece is None:
            result.pop(piece_id, None)
        else:
            result[piece_id] = piece
    return result


def difference(before: Pieces, after: Pieces) -> Changes:
    ids = sorted({*before, *after})
    return {each: after.get(each) for each in ids if before.get(each) != after.get(each)}


def bottom_up(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: (piece.z, piece.id))


@dataclass(frozen=True)
class Kit:
    """The faces, zones and number of seats of one table."""

    faces: Mapping[str, Face]
    zones: Mapping[str, Zone]
    seats: int

    def is_private(self, zone_id: str, seat: int | None) -> bool:
        """Is this somebody else's hand, or the like?"""
        zone = self.zones[zone_id]
        return zone.audience == "owner" and not zone.is_open_to(seat)

    def sees(self, piece: Piece, seat: int | None) -> bool:
        return seat in piece.shown_to or not (piece.down or self.is_private(piece.zone, seat))

    def look_alike_to_all(self, before: Pieces, changes: Changes) -> bool:
        """Does every seat see these changes just as a spectator does?"""
        for piece in (*map(before.get, changes), *changes.values()):
            if piece and (piece.shown_to or self.zones[piece.zone].audience == "owner"):
                return False
        return True

    def can_turn_over(self, piece: Piece) -> bool:
        face = self.faces[piece.face]
        return face.back is not None or face.kind == "card"

    def view(self, piece: Piece, seat: int | None) -> Json:
        """Return a piece as a seat sees it, leaving out whatever is at its default."""
        seen = self.sees(piece, seat)
        shown: Json = {"id": piece.id, "zone": piece.zone, "face": piece.face if seen else None}
        if back := self.faces[piece.face].back:
            shown["back"] = back
        # Where a card lies in a hand would tell how its owner has sorted it.
        placing = () if self.is_private(piece.zone, seat) else _PLACING
        for name in (*placing, *_MARKINGS) if seen else placing:
            if value := getattr(piece, name):
                shown[name] = list(value) if name == "levels" else value
        return shown

    def view_all(self, pieces: Pieces, seat: int | None) -> list[Json]:
        """Return every piece, in an order that comes only from what the seat sees."""
        views = [self.view(piece, seat) for piece in pieces.values()]
        return sorted(views, key=lambda view: (view["zone"], view.get("z", 0), view["id"]))

    def view_changes(self, before: Pieces, changes: Changes, seat: int | None) -> Json:
        """Return the changes that a seat can notice, in an order that links no two ids."""
        noticed: Json = {}
        for piece_id in sorted(changes):
            old, new = before.get(piece_id), changes[piece_id]
            view = new and self.view(new, seat)
            moved = old and new and old.zone != new.zone
            if moved or view != (old and self.view(old, seat)):
                noticed[piece_id] = view
        return noticed
