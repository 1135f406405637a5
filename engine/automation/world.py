"""The table as a script finds it, and the account of the work that the script has done."""

from collections.abc import Callable, Container, Iterable, Sequence
from random import Random
from typing import Any

from tapete.engine.automation import limits
from tapete.engine.automation.draft import TracedDraft
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import (
    FROM_SOME,
    Holder,
    PieceHolder,
    RegionHolder,
    ZoneHolder,
)
from tapete.engine.automation.program import Program
from tapete.engine.automation.values import Value, text, typed, whole
from tapete.engine.table import geometry, places
from tapete.engine.table.components import Expression, Region, Text, Zone, in_language
from tapete.engine.table.draft import SECRETS, secret_key
from tapete.engine.table.geometry import Point
from tapete.engine.table.pieces import Piece

ANYTHING = ""
_REMEMBERED_PLACES = 50_000
_LOCATE_COST = 2_000


class World:
    """Only a world that `acts` may use chance. Menus and looks are worked out in the others."""

    def __init__(
        self, program: Program, draft: TracedDraft, names: Sequence[str] = (), acts: bool = False
    ) -> None:
        self.program = program
        self.draft = draft
        self.names = names
        self.acts = acts
        self.fuel = limits.WORK
        self.depth = 0
        self.seat = draft.seat
        self.seat_mattered = False
        self.language = "en"
        self.exposure = 0
        """From whom the pieces that were read are hidden."""
        self.reads: set[str] = set()
        """The properties that were sought outside pieces, and `ANYTHING` if more was looked at."""
        self.variables: dict[str, Value] = {}
        self.lasting: dict[str, Value] = {}
        self.tainted: dict[str, int] = {}
        """The exposure of the variables that were worked out from hidden pieces."""
        self.selected: Container[int] = ()
        """The serials of the pieces that the sender has picked out."""
        self.patterns: set[str] = set()
        self.table: Holder = Holder(self, "", program.of_table)
        self.subject: Holder = self.table
        self.source: Holder = self.table
        self.blamed: tuple[Holder, Text] = self.table, ""
        """The piece and the command that a failure names."""
        stored = (names for key, names in draft.properties.items() if key not in ("", SECRETS))
        self.local_names = set(program.local_names).union(*stored)
        self._pieces: dict[int, PieceHolder] = {}
        self._others: dict[str, Any] = {}
        self._orders: dict[str, list[PieceHolder]] = {}
        self._maps: dict[str | None, list[PieceHolder]] = {}
        draft.watcher = self._notice

    def spend(self, units: int) -> None:
        self.fuel -= units
        if self.fuel < 0:
            raise Overrun("work")

    def weighed(self, value: Value) -> Value:
        """Charge for the size of a value, since what is done with it takes that long."""
        if type(value) is list:
            self.spend(len(value))
        elif type(value) is str and len(value) > 100:
            self.spend(len(value) // 100)
        return value

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > limits.DEPTH:
            raise Overrun("depth")

    def chance(self) -> Random:
        if not self.acts:
            raise Fault("only a step can use chance")
        self.spend(10)
        self.draft.revealed = True
        return self.draft.rng

    def value(self, expression: Expression) -> Value:
        if isinstance(expression, str):
            return self.program.expressions[expression](self)
        return expression

    def passes(self, condition: Expression | None) -> bool:
        if not isinstance(condition, str):
            return condition is None or condition is True
        value = self.program.expressions[condition](self)
        return value is True or value == "true"

    def render(self, template: str) -> str:
        if "{" not in template and "}" not in template:
            return template
        words: str = self.program.templates[template](self)
        return words

    def render_text(self, template: Text) -> Text:
        if isinstance(template, str):
            return self.render(template)
        try:
            return {self._speak(code): self.render(each) for code, each in template.items()}
        finally:
            self.language = "en"

    def calculate(self, holder: Holder, formula: Expression) -> Value:
        return self._on(holder, self.value, formula)

    def render_on(self, holder: Holder, template: str) -> str:
        return text(self._on(holder, self.render, template))

    def spoken(self, words: Text) -> str:
        return in_language(words, self.language)

    def asked_seat(self) -> int | None:
        self.seat_mattered = True
        return self.seat

    @property
    def seats(self) -> list[int]:
        self.reads.add(ANYTHING)
        return [seat for seat in range(self.draft.equipment.seats) if seat not in self.draft.vacant]

    def side(self, seat: int | None) -> str:
        sides = self.program.sides
        return self.spoken(sides[seat]) if seat is not None and 0 <= seat < len(sides) else ""

    def player(self, seat: int | None) -> str:
        self.reads.add(ANYTHING)
        if seat is None or not 0 <= seat < len(self.names):
            return ""
        return self.names[seat] or self.side(seat) or f"#{seat + 1}"

    def note_read(self, holder: str, name: str) -> None:
        secrets = self.draft.properties.get(SECRETS)
        if secrets and secret_key(holder, name) in secrets:
            self.exposure |= FROM_SOME

    def level(self, holder: PieceHolder, index: int) -> int:
        layer, levels = holder.face.layers[index], holder.piece.levels
        if layer.follows is None:
            return levels[index] if index < len(levels) else 0
        found = self.calculate(holder, layer.follows)
        found = typed(found) if type(found) is str else found
        return max(
            0, min(int(found) if type(found) is bool else whole(found), len(layer.levels) - 1)
        )

    def holder(self, piece: Piece) -> PieceHolder:
        if (found := self._pieces.get(piece.serial)) is None:
            found = self._pieces[piece.serial] = PieceHolder(self, piece)
        return found

    def by_serial(self, serial: Value) -> PieceHolder | None:
        self.reads.add(ANYTHING)
        piece = self.draft.with_serial(serial)
        return self.holder(piece) if piece else None

    def zone(self, zone_id: str) -> ZoneHolder:
        if zone_id not in self.program.zones:
            raise Fault(f"there is no zone {zone_id!r:.60}")
        if zone_id not in self._others:
            self._others[zone_id] = ZoneHolder(self, self.program.zones[zone_id])
        found: ZoneHolder = self._others[zone_id]
        return found

    def region(self, zone: Zone, region: Region) -> RegionHolder:
        key = f"{zone.id}/{(name := self.program.name_of(region))}"
        if key not in self._others:
            self._others[key] = RegionHolder(self, zone, region, name)
        found: RegionHolder = self._others[key]
        return found

    def holder_at(self, zone: Zone, point: Point) -> Holder:
        region = self._geometry(places.region_at, zone, point)
        return self.region(zone, region) if region else self.zone(zone.id)

    def region_name(self, zone: Zone, point: Point) -> str:
        region = self._geometry(places.region_at, zone, point)
        return self.spoken(region.name) if region else ""

    def place_name(self, zone: Zone, point: Point) -> str:
        return self.spoken(self._geometry(places.place_name, zone, point))

    def snap(self, zone: Zone, point: Point) -> Point:
        found: Point = self._geometry(geometry.snap, zone, point)
        return found

    def locate(self, zone: Zone, name: str) -> Point | None:
        found: Point | None = self._geometry(places.locate, zone, name[:200])
        return found

    def inside(self, zone_id: str) -> list[PieceHolder]:
        """Return a zone's pieces from the top down. The list is shared, and so never changed."""
        self.reads.add(ANYTHING)
        if zone_id not in self._orders:
            if self.draft.mix(zone_id):
                self.spend(10 * len(self.draft.contents(zone_id)))
            self._orders[zone_id] = [*map(self.holder, reversed(self.draft.inside(zone_id)))]
            self.spend(len(self._orders[zone_id]))
        return self._orders[zone_id]

    def in_order(self, map_id: str | None) -> list[PieceHolder]:
        """Return the pieces of a map, or of all: loose ones from the bottom up, then the piled."""
        self.reads.add(ANYTHING)
        if map_id not in self._maps:
            program, found = self.program, []
            zones: Iterable[Zone] = program.zones.values()
            if map_id is None:
                zones = (each for each in zones if each.kind == "area" or not each.parent)
            for area in zones if map_id is None else [program.zones[map_id]]:
                for zone in (area, *program.piles.get(area.id, ())):
                    self.spend(1)
                    if not zone.endless:
                        found += self.inside(zone.id)[:: -1 if zone.kind == "area" else 1]
            self._maps[map_id] = found
        return self._maps[map_id]

    def stack(self, holder: PieceHolder) -> list[PieceHolder]:
        piece = holder.piece
        if holder.zone.kind != "area":
            return self.inside(piece.zone)
        if not self.program.faces[piece.face].stacks:
            return [holder]
        others, faces = self.inside(piece.zone), self.program.faces
        self.spend(len(others) // 5)
        here = (each for each in others if each.piece.x == piece.x and each.piece.y == piece.y)
        return [each for each in here if faces[each.piece.face].stacks]

    def _speak(self, language: str) -> str:
        self.language = language
        return language

    def _on(self, holder: Holder, work: Callable[[Any], Value], source: Expression) -> Value:
        subject, self.subject = self.subject, holder
        try:
            self.deeper()
            return work(source)
        finally:
            self.subject = subject
            self.depth -= 1

    def _geometry(self, work: Callable[[Zone, Any], Any], zone: Zone, argument: object) -> Any:
        known, key = self.program.places, (work, zone.id, argument)
        try:
            return known[key]
        except KeyError:
            corners = sum(1 + len(each.outline) // 10 for each in zone.regions)
            cost = 10 + corners + geometry.snap_cost(zone) // 5
            self.spend(_LOCATE_COST + cost * 10 if isinstance(argument, str) else cost)
            if len(known) > _REMEMBERED_PLACES:
                known.clear()
            found = known[key] = work(zone, argument)
            return found

    def _notice(self, old: Piece | None, new: Piece | None) -> None:
        if not (old and new and (old.zone, old.z, old.serial) == (new.zone, new.z, new.serial)):
            self._maps.clear()
            for piece in filter(None, (old, new)):
                self._orders.pop(piece.zone, None)
        if new:
            self.holder(new).follow(new)
        elif old:
            self.holder(old).gone = True
