"""What a module starts with, and how a table becomes another way to start."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.engine.messages import Json
from tapete.engine.modules import limits
from tapete.engine.modules.making import Title, free_id
from tapete.engine.modules.manifest import Arrangement, Manifest, SeatCount, in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.references import fits
from tapete.engine.play import start
from tapete.engine.table.components import (
    Coordinate,
    Degrees,
    Id,
    Placement,
    Properties,
    Serial,
    Value,
    Words,
)


class SeenPiece(Struct, frozen=True):
    """A piece of a view."""

    zone: Id
    face: Id | None = None
    back: Id | None = None
    x: Coordinate = 0
    y: Coordinate = 0
    z: float = 0
    down: bool = False
    rotation: Degrees = 0
    value: Value = 0
    label: Words = ""
    levels: tuple[int, ...] = ()
    locked: bool = False
    concealed: bool = False
    serial: Serial = 0
    properties: Properties = {}


class SeenTable(Struct, frozen=True):
    """A table as somebody sees it, and the name under which to save it."""

    name: Title
    seats: SeatCount
    pieces: Annotated[tuple[SeenPiece, ...], Meta(max_length=limits.PIECES)]
    properties: dict[str, Properties] = {}


def opening_pieces(
    module: Module, seats: int, options: Json | None = None, arrangement: str | None = None
) -> list[Placement]:
    """Return each piece in the box, one by one: the manifest's, and those that rules lay out."""
    placed = module.placements(seats, arrangement)
    pieces = [replace(each, count=1) for each in placed for _ in range(each.count)]
    if module.rules is None:
        return pieces
    zones, layout = module.zones(seats), module.rules.lay_out(start(module.rules, seats, options))
    return [each for each in pieces if each.zone not in layout] + [
        Placement(
            item if isinstance(item, str) else item[0], zone, up=zones[zone].audience != "nobody"
        )
        for zone, items in layout.items()
        for item in items
    ]


def with_set_up(module: Module, table: SeenTable) -> Manifest:
    """Return the manifest with the table as one more arrangement."""
    others = module.manifest.arrangements
    arrangement_id = free_id(table.name, {each.id for each in others}, "set-up")
    added = Arrangement(
        arrangement_id,
        table.name,
        tuple(_placements(module, table)),
        saved=True,
        properties=table.properties,
    )
    return replace(module.manifest, arrangements=(*others, added))


def with_inherited(module: Module, old: Manifest, every: bool) -> tuple[Manifest, list[str]]:
    """Add the old version's saved set-ups, or `every` one whose id the new version lacks.

    Also return the names of those that lost pieces.
    """
    own = {each.id: each for each in module.manifest.arrangements}
    zones, thinned = module.zones(module.manifest.seats.maximum), []
    for each in old.arrangements:
        namesake = own.get(each.id)
        if not (each.saved or every) or (namesake and (namesake.saved or not each.saved)):
            continue
        pieces = tuple(piece for piece in each.pieces if fits(module, zones, piece))
        if len(pieces) < len(each.pieces):
            thinned.append(in_language(each.name, "en"))
        kept_id = free_id(each.id, own) if namesake else each.id
        keeps = tuple(zone for zone in each.keeps if zone in zones)
        own[kept_id] = replace(each, id=kept_id, pieces=pieces, keeps=keeps)
    return replace(module.manifest, arrangements=tuple(own.values())), thinned


def copy_with_set_up(module: Module, table: SeenTable, taken: Container[str]) -> Manifest:
    """Return the manifest of a new data module that starts as the table stands."""
    return replace(
        module.manifest,
        id=free_id(table.name, taken),
        name=table.name,
        seats=replace(module.manifest.seats, usual=table.seats),
        pieces=tuple(_placements(module, table)),
        arrangements=(),
        presets=(),
    )


def _placements(module: Module, table: SeenTable) -> Iterator[Placement]:
    """Use only what every seat sees, so that the result gives nothing away.

    The hidden places are filled with the pieces that are not in sight, to be dealt anew at each
    start. Pieces in hands go back to where they began.
    """
    private = {zone.id for zone in module.zones(table.seats).values() if zone.audience == "owner"}
    pieces = sorted(
        (each for each in table.pieces if not each.concealed),
        key=lambda piece: (piece.zone, piece.z),
    )
    faces = [None if each.down or each.zone in private else each.face for each in pieces]
    unseen = _unseen(module, table.seats, faces)
    for piece, face in zip(pieces, faces, strict=True):
        if face:
            yield replace(
                _spot(piece, face),
                value=piece.value,
                label=piece.label,
                levels=piece.levels,
                serial=piece.serial,
                properties=piece.properties,
            )
        elif stand_in := _stand_in(module, unseen, piece):
            home = stand_in if piece.zone in private else _spot(piece, stand_in.face)
            yield replace(home, up=False, blind=True) if home.zone not in private else home


def _spot(piece: SeenPiece, face: str) -> Placement:
    x, y = round(piece.x, 2), round(piece.y, 2)
    return Placement(face, piece.zone, x=x, y=y, rotation=piece.rotation, locked=piece.locked)


def _unseen(
    module: Module, seats: int, faces: Sequence[str | None]
) -> dict[str | None, list[Placement]]:
    """Return, by their backs, the opening pieces that are not in sight."""
    names = [None, *(each.id for each in module.manifest.arrangements)]
    openings = (opening_pieces(module, seats, arrangement=name) for name in names)
    # The table does not say how it began. The opening of its size is the best guess.
    opening = min(openings, key=lambda pieces: abs(len(pieces) - len(faces)))
    in_sight = Counter(faces)
    unseen: dict[str | None, list[Placement]] = {}
    for piece in opening:
        in_sight[piece.face] -= 1
        if in_sight[piece.face] < 0 and piece.face in module.faces:
            unseen.setdefault(module.faces[piece.face].back, []).append(piece)
    return unseen


def _stand_in(
    module: Module, unseen: dict[str | None, list[Placement]], piece: SeenPiece
) -> Placement | None:
    if unseen.get(piece.back):
        return unseen[piece.back].pop()
    # It was cloned or added, so any face with its back must do.
    alike = (face for face in module.faces.values() if piece.back and face.back == piece.back)
    return next((Placement(face.id, piece.zone) for face in alike), None)
