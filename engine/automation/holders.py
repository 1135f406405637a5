"""The things that have properties: pieces, regions, zones and the table."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tapete.engine.automation.values import Value
from tapete.engine.table.components import Face, Properties, Region, Zone
from tapete.engine.table.geometry import Point
from tapete.engine.table.pieces import Piece

if TYPE_CHECKING:
    from tapete.engine.automation.program import Traits
    from tapete.engine.automation.world import World

FROM_SOME = 1
FROM_SENDER = 2
"""Flags that say from whom a piece is hidden."""
_NONE: Properties = {}


class Holder:
    """The table itself, and what the other holders share with it."""

    __slots__ = ("gone", "key", "secrecy", "traits", "world")

    def __init__(self, world: "World", key: str, traits: "Traits") -> None:
        self.world = world
        self.key = key
        """The name under which a moment keeps its properties."""
        self.traits = traits
        self.gone = False
        self.secrecy = 0

    def __str__(self) -> str:
        return self.key

    @property
    def stored(self) -> Properties:
        return self.world.draft.properties.get(self.key, _NONE)

    @property
    def around(self) -> "Holder | None":
        return None

    def find(self, name: str) -> Value:
        """Return a property, its own or that of a holder around it, without retyping it."""
        self.world.reads.add(name)
        if (stored := self.stored.get(name)) is not None:
            self.world.note_read(self.key, name)
            return stored
        if (declared := self.traits.properties.get(name)) is not None:
            formula = declared.formula
            return declared.value if formula is None else self.world.calculate(self, formula)
        around = self.around
        return around.find(name) if around else ""

    def owner_of(self, name: str) -> "Holder | None":
        self.world.reads.add(name)
        if name in self.stored or name in self.traits.properties:
            return self
        around = self.around
        return around and around.owner_of(name)


class ZoneHolder(Holder):
    __slots__ = ("zone",)

    def __init__(self, world: "World", zone: Zone) -> None:
        super().__init__(world, zone.id, world.program.of_zone(zone))
        self.zone = zone

    @property
    def around(self) -> Holder:
        zone, world = self.zone, self.world
        return world.holder_at(*world.program.spot(zone)) if zone.parent else world.table


class RegionHolder(Holder):
    __slots__ = ("region", "zone")

    def __init__(self, world: "World", zone: Zone, region: Region, name: str) -> None:
        super().__init__(world, f"{zone.id}/{name}", world.program.of_region(zone, name))
        self.zone = zone
        self.region = region

    @property
    def around(self) -> Holder:
        return self.world.zone(self.zone.id)


class PieceHolder(Holder):
    """Follows a piece through a command, whatever becomes of its id."""

    __slots__ = ("before", "piece")

    def __init__(self, world: "World", piece: Piece) -> None:
        self.world = world
        self.key = ""
        self.before: PieceHolder | None = None
        self.follow(piece)

    def __str__(self) -> str:
        return str(self.piece.serial)

    def follow(self, piece: Piece) -> None:
        self.piece, self.gone, self.secrecy = piece, False, 0
        world = self.world
        self.traits = world.program.of_face(piece.face)
        if piece.down or piece.only_for or piece.zone in world.program.private:
            sees = world.draft.equipment.sees(piece, world.draft.seat)
            self.secrecy = FROM_SOME if sees else FROM_SOME | FROM_SENDER

    def change(self, **fields: Any) -> None:
        if self.gone:  # Its last handlers may still set what they then read.
            self.piece = replace(self.piece, **fields)
        else:
            self.world.draft.update(self.piece, **fields)

    @property
    def face(self) -> Face:
        self.world.exposure |= self.secrecy
        return self.world.program.faces[self.piece.face]

    @property
    def zone(self) -> Zone:
        return self.world.program.zones[self.piece.zone]

    @property
    def spot(self) -> tuple[Zone, Point]:
        """The map on which it lies, and where."""
        zone = self.zone
        if zone.kind == "area" or zone.parent is None:
            return zone, (self.piece.x, self.piece.y)
        return self.world.program.spot(zone)

    @property
    def stored(self) -> Properties:
        return self.piece.properties or _NONE

    @property
    def around(self) -> Holder:
        if self.gone:
            return self.world.table
        zone = self.zone
        return self.world.holder_at(*self.spot) if zone.kind == "area" else self.world.zone(zone.id)

    def find(self, name: str) -> Value:
        world, stored = self.world, self.piece.properties
        if stored and name in stored:
            world.exposure |= self.secrecy | (name in self.piece.secrets)
            return stored[name]
        if (declared := self.traits.properties.get(name)) is not None:
            world.exposure |= self.secrecy
            return (
                declared.value
                if declared.formula is None
                else world.calculate(self, declared.formula)
            )
        # Finding a region is dear, and most names are no region's or zone's.
        return (self.around if name in world.local_names else world.table).find(name)


class Snapshot(PieceHolder):
    """A piece, and the table's properties, as they were at one instant."""

    __slots__ = ("_properties",)

    def __init__(self, world: "World", piece: Piece) -> None:
        super().__init__(world, piece)
        self._properties = world.draft.properties

    def find(self, name: str) -> Value:
        draft = self.world.draft
        now, draft.properties = draft.properties, self._properties
        try:
            return super().find(name)
        finally:
            draft.properties = now
