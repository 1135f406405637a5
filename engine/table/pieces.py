"""Pieces, and what each seat may see of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.messages import Json
from tapete.engine.table.components import Face, Properties, Text, Zone
from tapete.engine.table.turn_state import Track
from tapete.engine.texts import part_name

MAX_PIECES = 20_000
NOBODY = -1
"""As a seat, that of no viewer."""

BUILT_IN_FACES = (
    Face("note", "note", part_name("note"), width=70, height=50, stacks=False),
    Face("counter", "counter", part_name("counter"), width=50, height=34),
)


class Look(Struct, frozen=True, array_like=True):
    """What a face that follows properties shows: each layer's level and text, and its name."""

    levels: tuple[int, ...]
    texts: tuple[str, ...]
    name: str


class Readout(Struct, frozen=True):
    """A property of the table that everybody is shown."""

    label: Text
    value: str


class Piece(Struct, frozen=True, omit_defaults=True, gc=False):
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
    searchers: tuple[int, ...] = ()
    """Those of `shown_to` who see it only while they look through its pile."""
    only_for: tuple[int, ...] = ()
    """If it is concealed, the seats for which it exists."""
    serial: int = 0
    """The number by which scripts know it. It outlasts its ids, and so is in no view."""
    properties: Properties | None = None
    secrets: tuple[str, ...] = ()
    """Those of its properties that were worked out from hidden pieces."""
    looks: tuple[Look, ...] = ()
    """One for everybody, or else a spectator's and then each seat's."""

    def exists_for(self, seat: int | None) -> bool:
        return not self.only_for or seat in self.only_for

    def look_for(self, seat: int | None) -> Look:
        return self.looks[seat + 1 if seat is not None and seat + 1 < len(self.looks) else 0]


Pieces = Mapping[str, Piece]
Changes = dict[str, Piece | None]
"""New and changed pieces by id, with `None` for those that are gone."""


def table_tools(faces: Mapping[str, Face]) -> Iterator[Face]:
    """Yield the built-in faces, under other ids if a module means something else by theirs."""
    for tool in BUILT_IN_FACES:
        if tool.id not in faces or faces[tool.id].kind != tool.kind:
            free = tool.id
            while free in faces:
                free = f"table.{free}"
            yield replace(tool, id=free)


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
    ids = [each for each, piece in after.items() if before.get(each) != piece]
    return {each: after.get(each) for each in sorted([*ids, *(before.keys() - after.keys())])}


def bottom_up(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=attrgetter("z", "id"))


def _viewers(zone: Zone) -> tuple[object, ...]:
    return zone.audience, zone.owner, zone.shared_with


def _markings(piece: Piece, seat: int | None, seen: bool) -> Json:
    markings: Json = {"concealed": bool(piece.only_for)}
    if seen:  # These show only on its face.
        markings |= {"value": piece.value, "label": piece.label, "levels": list(piece.levels)}
    if seen and piece.looks:
        look = piece.look_for(seat)
        markings |= {"levels": list(look.levels), "texts": list(look.texts), "name": look.name}
    return {name: value for name, value in markings.items() if value}


@dataclass(frozen=True)
class Equipment:
    """The faces, zones and number of seats of one table."""

    faces: Mapping[str, Face]
    zones: Mapping[str, Zone]
    seats: int
    tracks: tuple[Track, ...] = ()

    def is_private(self, zone_id: str, seat: int | None) -> bool:
        """Is this somebody else's hand, or the like?"""
        zone = self.zones[zone_id]
        return zone.audience == "owner" and not zone.is_open_to(seat)

    def screen_of(self, zone_id: str) -> str:
        """Return the outermost private zone that holds this one and has its owners, or itself.

        Others know only that: which pile of a private map is drawn from would tell too much.
        """
        zone = self.zones[zone_id]
        while zone.parent and zone.audience == "owner":
            outer = self.zones.get(zone.parent)
            if not outer or _viewers(outer) != _viewers(zone):
                break
            zone = outer
        return zone.id

    def sees(self, piece: Piece, seat: int | None) -> bool:
        if piece.only_for and seat not in piece.only_for:
            return False
        return seat in piece.shown_to or not (piece.down or self.is_private(piece.zone, seat))

    def look_alike_to_all(self, before: Pieces, changes: Changes) -> bool:
        """Does every seat see these changes just as a spectator does?"""
        for piece in (*map(before.get, changes), *changes.values()):
            if piece and piece.serial and (piece.only_for or len(piece.looks) > 1):
                return False
            if piece and (piece.shown_to or self.zones[piece.zone].audience == "owner"):
                return False
        return True

    def can_turn_over(self, piece: Piece) -> bool:
        face = self.faces[piece.face]
        return face.back is not None or face.kind == "card"

    def view(self, piece: Piece, seat: int | None) -> Json:
        """Return a piece as a seat sees it, leaving out whatever is at its default."""
        private = self.is_private(piece.zone, seat)
        seen = seat in piece.shown_to or not (piece.down or private)
        zone = self.screen_of(piece.zone) if private else piece.zone
        shown: Json = {"id": piece.id, "zone": zone, "face": piece.face if seen else None}
        if back := self.faces[piece.face].back:
            shown["back"] = back
        if not private:  # Where a card lies in a hand would tell how its owner has sorted it.
            if piece.x:
                shown["x"] = piece.x
            if piece.y:
                shown["y"] = piece.y
            if piece.z:
                shown["z"] = piece.z
            if piece.down:
                shown["down"] = True
            if piece.rotation:
                shown["rotation"] = piece.rotation
            if piece.locked:
                shown["locked"] = True
        if (seen and (piece.value or piece.label or piece.levels or piece.looks)) or piece.only_for:
            shown |= _markings(piece, seat, seen)
        return shown

    def view_all(self, pieces: Pieces, seat: int | None) -> list[Json]:
        """Return every piece, in an order that comes only from what the seat sees."""
        views = [self.view(piece, seat) for piece in pieces.values() if piece.exists_for(seat)]
        return sorted(views, key=lambda view: (view["zone"], view.get("z", 0), view["id"]))

    def view_changes(self, before: Pieces, changes: Changes, seat: int | None) -> Json:
        """Return the changes that a seat can notice, in an order that links no two ids."""
        noticed: Json = {}
        for piece_id, new in changes.items():
            old = before.get(piece_id)
            if (old and old.only_for) or (new and new.only_for):
                old, new = (each if each and each.exists_for(seat) else None for each in (old, new))
            if old is None or new is None or self.is_open_move(old.zone, new.zone):
                if old is not new:
                    noticed[piece_id] = new and self.view(new, seat)
            # Of a search, which is many pieces, the other seats notice nothing.
            elif (seat in old.shown_to) != (seat in new.shown_to) or old != replace(
                new, shown_to=old.shown_to, searchers=old.searchers
            ):
                view = self.view(new, seat)
                if view != self.view(old, seat):
                    noticed[piece_id] = view
        return {piece_id: noticed[piece_id] for piece_id in sorted(noticed)}

    def is_open_move(self, source: str, target: str) -> bool:
        """Does everybody notice a move between these zones?"""
        return source != target and self.screen_of(source) != self.screen_of(target)
