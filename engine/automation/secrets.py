"""Which stored properties may leave the table with a seat, in a copy or a saved set-up."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.table.components import Properties
from tapete.engine.table.draft import SECRETS, Stores, secret_key
from tapete.engine.table.pieces import Equipment, Piece, Pieces


class PieceProperties(Struct, frozen=True):
    serial: int
    properties: Properties


class PublicProperties(Struct, frozen=True):
    """What is stored about the table and about the pieces that everybody sees, by their ids."""

    properties: Stores
    pieces: dict[str, PieceProperties]


def public_properties(equipment: Equipment, stores: Stores, pieces: Pieces) -> PublicProperties:
    seen = [as_seen(each, None) for each in pieces.values() if equipment.sees(each, None)]
    return PublicProperties(
        known(equipment, stores, None, seen),
        {
            each.id: PieceProperties(each.serial, each.properties or {})
            for each in seen
            if each.serial
        },
    )


def as_seen(piece: Piece, seat: int | None) -> Piece:
    """Return a piece that is in sight, less the secrets that it does not show to a seat."""
    if not piece.serial:
        return piece
    shown = _words([piece], seat) if piece.secrets else set()
    stored = (piece.properties or {}).items()
    kept = {name: value for name, value in stored if name not in piece.secrets or value in shown}
    looks = (piece.look_for(seat),) if piece.looks else ()
    return replace(piece, properties=kept or None, secrets=(), looks=looks)


def known(
    equipment: Equipment, stores: Stores, seat: int | None, in_sight: Iterable[Piece] = ()
) -> Stores:
    """Leave out the properties of others' private zones, and the secrets that no piece shows."""
    secrets = stores.get(SECRETS, {})
    shown = _words(in_sight, seat) if secrets else set()
    return {
        holder: {
            name: value
            for name, value in stored.items()
            if secret_key(holder, name) not in secrets or value in shown
        }
        for holder, stored in stores.items()
        if holder != SECRETS and not _is_private(equipment, holder, seat)
    }


def _is_private(equipment: Equipment, holder: str, seat: int | None) -> bool:
    zone = holder.partition("/")[0]
    return zone in equipment.zones and equipment.is_private(zone, seat)


def _words(pieces: Iterable[Piece], seat: int | None) -> set[str]:
    looks = [piece.look_for(seat) for piece in pieces if piece.looks]
    return {words for look in looks for words in (*look.texts, look.name)}
