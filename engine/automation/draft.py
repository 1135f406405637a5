"""A draft in which pieces can be followed by their serial numbers, whatever their ids become."""

from collections.abc import Callable
from random import Random
from zlib import crc32

from msgspec.structs import replace

from tapete.engine.table.components import Zone
from tapete.engine.table.draft import PiecesDraft, is_jumbled
from tapete.engine.table.pieces import Equipment, Piece, Pieces

_SERIALS = 2**31 - 1


class TracedDraft(PiecesDraft):
    def __init__(self, equipment: Equipment, pieces: Pieces, seat: int | None, rng: Random) -> None:
        super().__init__(equipment, pieces, seat, rng)
        self.watcher: Callable[[Piece | None, Piece | None], None] | None = None
        """Is given each piece that changes, as it was and as it is."""
        self.carried: list[tuple[Piece, Piece]] = []
        """Each piece that was carried, as it was and as it arrived."""
        self.look_reads: dict[int, frozenset[str]] = {}
        """By serial number, what each piece's looks were last worked out from."""
        self._ids = {piece.serial: piece.id for piece in pieces.values()}
        self._newest = Piece("", "", "")
        if 0 in self._ids or len(self._ids) < len(pieces):  # A copy's hidden pieces have none.
            for piece in pieces.values():
                self.put(piece)

    def with_serial(self, serial: int) -> Piece | None:
        return self.pieces.get(self._ids.get(serial, ""))

    def put(self, piece: Piece) -> Piece:
        if not piece.serial or self._ids.get(piece.serial, piece.id) != piece.id:
            serial = crc32(piece.id.encode()) % _SERIALS + 1
            while serial in self._ids:
                serial = serial % _SERIALS + 1
            piece = replace(piece, serial=serial)
        old = self.pieces.get(piece.id)
        self._ids[piece.serial] = piece.id
        self._newest = super().put(piece)
        if self.watcher:
            self.watcher(old, piece)
        return piece

    def add(self, model: Piece) -> Piece:
        return super().add(replace(model, serial=0))

    def remove(self, piece: Piece) -> None:
        gone = self.pieces[piece.id]
        super().remove(gone)
        self._ids.pop(gone.serial, None)
        if self.watcher:
            self.watcher(gone, None)

    def carry(self, piece: Piece, zone: Zone, up: bool | None = None, **place: float) -> None:
        super().carry(piece, zone, up, **place)
        if not zone.endless:
            self.carried.append((piece, self._newest))

    def to_mix(self, zone_id: str) -> None:
        self._to_scramble.add(zone_id)

    def mix(self, zone_id: str) -> bool:
        """Shuffle a zone that is due to be, since a script is about to read its order."""
        if zone_id not in self._to_scramble or not is_jumbled(self.equipment.zones[zone_id]):
            return False
        self._to_scramble.remove(zone_id)
        self.scramble([piece for piece in self.inside(zone_id) if piece.id not in self.held])
        return True
