"""A change to the table in the making. It keeps the secrets, so that gestures need not."""

from base64 import urlsafe_b64encode
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from tapete.engine.messages import Event, Message
from tapete.engine.rules import Drag
from tapete.engine.table.components import Properties, Zone
from tapete.engine.table.pieces import (
    MAX_PIECES,
    Changes,
    Equipment,
    Piece,
    Pieces,
    Readout,
    bottom_up,
)
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import NO_TURN_STATE

Item = TypeVar("Item")
Index = dict[str, dict[str, Piece]]
"""The pieces of each zone, by id."""
Stores = dict[str, Properties]
"""Stored properties by holder: `""` for the table, a zone's id, or `ZONE/REGION`."""
SECRETS = " secrets"
"""Among the holders, this lists the properties that were worked out from hidden pieces."""


class PiecesDraft:
    properties: Stores = {}
    """Replaced and never changed, since moments share it."""
    readouts: tuple[Readout, ...] = ()

    def __init__(self, equipment: Equipment, pieces: Pieces, seat: int | None, rng: Random) -> None:
        self.equipment = equipment
        self.seat = seat
        self.rng = rng
        self.pieces = dict(pieces)
        """Changed only through `put` and `remove`, which keep the index of zones."""
        self.events: list[Event] = []
        self.moves: list[tuple[Piece, str]] = []
        """Each piece that changed zone, as it was, and where it went."""
        self.revealed = False
        """Chance was used, or a face that the sender did not know is now known to somebody."""
        self.held: Container[str] = ()
        """Pieces that others have in the air. They keep their ids when their zone is stirred."""
        self.vacant: Container[int] = ()
        """The seats in which nobody sits."""
        self.turn_state = NO_TURN_STATE
        self.before = pieces
        self.index: Index | None = None
        """Made when first needed, unless the draft before this one hands on a copy of its own."""
        self._reindexed: set[str] = set()
        self._supplied: dict[str, set[str]] = {}
        self._touched: set[str] = set()
        self._to_scramble: set[str] = set()

    def finish(self) -> Changes:
        for zone_id in sorted(self._to_scramble):
            resting = [piece for piece in self.inside(zone_id) if piece.id not in self.held]
            self.scramble(resting, keep_order=not is_jumbled(self.equipment.zones[zone_id]))
        self._to_scramble.clear()
        return self.changes()

    def changes(self) -> Changes:
        now, before = self.pieces.get, self.before.get
        return {each: new for each in sorted(self._touched) if (new := now(each)) != before(each)}

    def zone(self, zone_id: str) -> Zone:
        if zone_id not in self.equipment.zones:
            raise refusal("unknown-zone", zone=zone_id)
        return self.equipment.zones[zone_id]

    def piece(self, piece_id: str) -> Piece:
        """Return a piece that the sender may handle."""
        piece = self.pieces.get(piece_id)
        if piece is None or not piece.exists_for(self.seat):
            raise refusal("unknown-piece")
        self.check_reach(piece.zone)
        return piece

    def check_reach(self, zone_id: str) -> None:
        if self.equipment.is_private(self.zone(zone_id).id, self.seat):
            raise refusal("not-yours")

    def contents(self, zone_id: str) -> Collection[Piece]:
        """Return the pieces in a zone, in no order. The table is gone through once at most."""
        if self.index is None:
            self.index = defaultdict(dict)
            for piece in self.pieces.values():
                self.index[piece.zone][piece.id] = piece
            self._reindexed = {*self.index}
        return self.index[zone_id].values()

    def inside(self, zone_id: str) -> list[Piece]:
        return bottom_up(self.contents(zone_id))

    def top(self, zone_id: str) -> int:
        """Return a `z` above everything in a zone."""
        return int(max([piece.z for piece in self.contents(zone_id)], default=0)) + 1

    def new_ids(self, count: int) -> list[str]:
        text = urlsafe_b64encode(self.rng.randbytes(6 * count)).decode()
        return [text[start : start + 8] for start in range(0, len(text), 8)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """Unlike `Random.shuffle`, this asks the operating system for chance only once."""
        keys = memoryview(self.rng.randbytes(8 * len(items))).cast("Q").tolist()
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]

    def add(self, model: Piece) -> Piece:
        if len(self.pieces) >= MAX_PIECES:
            raise refusal("too-many-pieces", count=MAX_PIECES)
        return self.put(replace(model, id=self.new_ids(1)[0]))

    def remove(self, piece: Piece) -> None:
        gone = self.pieces.pop(piece.id)
        if self.index is not None:
            del self._own(self.index, gone.zone)[gone.id]
        self._touched.add(gone.id)

    def renew(self, piece: Piece) -> None:
        self.remove(piece)
        self.put(replace(piece, id=self.new_ids(1)[0]))

    def set_property(self, holder: str, name: str, value: str, secret: bool = False) -> None:
        self.store(holder, name, value)
        if secret or SECRETS in self.properties:
            self.store(SECRETS, secret_key(holder, name), "" if secret else None)

    def store(self, holder: str, name: str, value: str | None) -> None:
        if (stored := self.properties.get(holder, {})).get(name) != value:
            changed = stored | {name: value or ""}
            if value is None:
                del changed[name]
            self.properties = self.properties | {holder: changed}

    def update(self, piece: Piece, **fields: Any) -> Piece:
        new = replace(piece, **fields)
        if not self.equipment.sees(piece, self.seat):
            drawn = new.zone != piece.zone or piece.down
            self.revealed |= (drawn and not new.down) or not set(new.shown_to) <= {*piece.shown_to}
        return self.put(new)

    def carry(self, piece: Piece, zone: Zone, up: bool | None = None, **place: float) -> None:
        """Put a piece in a zone, at the given `x`, `y` and `z`."""
        if zone.id == piece.zone:
            down = piece.down if up is None else self._lies_down(piece, zone, up)
            self.update(piece, down=down, **place)
            return
        source = self.equipment.zones[piece.zone]
        self.moves.append((piece, zone.id))
        if source.endless:
            piece = self.add(piece)
        if zone.endless:
            self._return_to_supply(piece, zone)
            return
        if source.endless and source.kind == "bag":
            self._to_scramble.add(source.id)
        noticed = self.equipment.is_open_move(source.id, zone.id)
        if is_jumbled(zone):
            self._to_scramble.add(zone.id)
        if noticed and zone.audience == "owner" and self._known_outside(piece, zone):
            self._to_scramble |= self._behind_screen_of(zone)
        if up is None and (zone.facing or source.draw_up):
            up = zone.facing != "down"
        down = self._lies_down(piece, zone, up)
        rotation = piece.rotation if zone.kind == "area" else 0
        fields = {"x": 0, "y": 0, "rotation": rotation, "down": down, "locked": False} | place
        arrived = self.update(piece, zone=zone.id, shown_to=(), searchers=(), **fields)
        if noticed and zone.audience != "all":
            self.renew(arrived)

    def slide(self, piece: Piece, zone: Zone, z: int) -> bool:
        """Carry a piece at little cost if it lies, and will lie, in plain sight. Say if it did."""
        source = self.equipment.zones[piece.zone]
        if piece.down or piece.rotation or piece.shown_to or source is zone:
            return False
        if not (source.is_plain and zone.is_plain):
            return False
        self.moves.append((piece, zone.id))
        self.put(replace(piece, zone=zone.id, x=0, y=0, z=z, locked=False))
        return True

    def scramble(self, pieces: Sequence[Piece], keep_order: bool = False) -> None:
        """Give pieces new ids and, unless `keep_order`, each other's places at random."""
        places = pieces if keep_order else self.shuffled(pieces)
        zones = {piece.zone for piece in pieces}
        hidden = {zone for zone in zones if self.equipment.zones[zone].audience == "nobody"}
        for piece, place, new_id in zip(pieces, places, self.new_ids(len(pieces)), strict=True):
            self.remove(piece)
            if keep_order:
                self.put(replace(piece, id=new_id))
                continue
            moved = replace(
                piece,
                id=new_id,
                x=place.x,
                y=place.y,
                z=place.z,
                rotation=place.rotation,
                down=piece.down or piece.zone in hidden,
                shown_to=(),
                searchers=(),
            )
            self.put(moved)

    def drags(self, blind: bool = True) -> list[Drag]:
        """Return the moves between zones; if `blind`, without faces hidden from the sender."""
        return [
            Drag(
                None if blind and not self.equipment.sees(old, self.seat) else old.face,
                old.zone,
                to,
            )
            for old, to in self.moves
        ]

    def name(self, pieces: Iterable[Piece]) -> Message:
        """Describe pieces for everybody, as they were or are now: a face only if it is public."""
        first, *others = pieces
        if others:
            return Message("table.pieces", {"count": len(others) + 1})
        if self.equipment.sees(first, None) or self.equipment.sees(
            self.pieces.get(first.id, first), None
        ):
            return Message("table.piece", {"face": first.face})
        return Message("table.hidden")

    def tell(self, what_happened: str, **values: object) -> None:
        for name in values.keys() & {"source", "target"}:
            values[name] = self.equipment.screen_of(str(values[name]))
        self.events.append(Event(f"table.{what_happened}", {"seat": self.seat, **values}))

    def put(self, piece: Piece) -> Piece:
        if self.index is not None:
            if old := self.pieces.get(piece.id):
                del self._own(self.index, old.zone)[old.id]
            self._own(self.index, piece.zone)[piece.id] = piece
        self.pieces[piece.id] = piece
        self._touched.add(piece.id)
        return piece

    def _own(self, index: Index, zone_id: str) -> dict[str, Piece]:
        """Return a zone's part of the index, which earlier moments share until it changes."""
        if zone_id not in self._reindexed:
            self._reindexed.add(zone_id)
            index[zone_id] = index[zone_id].copy()
        return index[zone_id]

    def _return_to_supply(self, piece: Piece, supply: Zone) -> None:
        if not self.equipment.sees(piece, self.seat):
            raise refusal("hidden")  # Whether it fits would tell what it is.
        if supply.id not in self._supplied:
            self._supplied[supply.id] = {model.face for model in self.contents(supply.id)}
        if piece.face not in self._supplied[supply.id]:
            raise refusal("wrong-supply")
        self.remove(piece)

    def _behind_screen_of(self, zone: Zone) -> set[str]:
        if zone.kind != "area" and not zone.parent:
            return {zone.id}
        screen_of = self.equipment.screen_of
        return {each for each in self.equipment.zones if screen_of(each) == screen_of(zone.id)}

    def _known_outside(self, piece: Piece, hand: Zone) -> bool:
        """Could somebody pick this piece out of the hand that it enters, by its new id?"""
        return not piece.down or any(seat != hand.owner for seat in piece.shown_to)

    def _lies_down(self, piece: Piece, zone: Zone, up: bool | None) -> bool:
        if zone.audience == "nobody":
            return True
        if zone.kind == "hand" or not self.equipment.can_turn_over(piece):
            return False
        if up is not None:
            return not up
        return piece.down and zone.kind == "area"


def secret_key(holder: str, name: str) -> str:
    return f"{holder} {name}"[:300]  # It is itself the name of a property.


def is_jumbled(zone: Zone) -> bool:
    return zone.kind == "bag" or zone.mixed
