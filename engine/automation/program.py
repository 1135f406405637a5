"""A module's automation, made ready for tables of one size. Parts are compiled when first used."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from tapete.engine.automation import limits
from tapete.engine.automation.expressions import Code, compile_expression, compile_template
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.model import Automation, Behaviour, Command, Guard, Handler, Property
from tapete.engine.table import geometry
from tapete.engine.table.components import Face, Region, Text, Zone, in_language
from tapete.engine.table.geometry import Point

EVENT = "@"


class Traits:
    """All the behaviours of one face, zone or table, in order."""

    def __init__(self, behaviours: Sequence[Behaviour], face: Face | None = None) -> None:
        self.behaviours = behaviours
        self.properties: dict[str, Property] = {}
        for behaviour in behaviours:
            for name, declared in behaviour.properties.items():
                self.properties.setdefault(name, declared)
        for name, value in face.markers.items() if face else ():
            self.properties.setdefault(name, Property(value))
        self._chains: dict[str, list[Guard | Handler]] = {}

    @cached_property
    def entries(self) -> list[Guard | Command]:
        entries: list[Guard | Command] = []
        for behaviour in self.behaviours:
            entries += behaviour.guards
            entries += behaviour.commands
        return entries

    @cached_property
    def signals(self) -> frozenset[str]:
        commands = (each.id for one in self.behaviours for each in one.commands if each.steps)
        handled = (name for one in self.behaviours for each in one.handlers for name in each.on)
        return frozenset((*commands, *handled))

    def chain(self, signal: str) -> Sequence[Guard | Handler]:
        """Return the guards and handlers that a signal meets."""
        if signal not in self.signals:
            return ()
        if signal not in self._chains:
            links = [*self._links(signal)]
            while isinstance(links[-1], Guard):
                links.pop()
            self._chains[signal] = links
        return self._chains[signal]

    def _links(self, signal: str) -> Iterator[Guard | Handler]:
        for behaviour in self.behaviours:
            if not signal.startswith(EVENT):
                yield from (each for each in behaviour.guards if stops(each, signal))
            for command in behaviour.commands:
                if command.id == signal and command.steps:
                    yield Handler((signal,), command.steps)
            yield from (each for each in behaviour.handlers if signal in each.on)


def stops(guard: Guard, signal: str) -> bool:
    return not guard.signals or signal in guard.signals


class _Compiled(dict[str, Code]):
    def __init__(self, compiler: Any) -> None:
        self._compiler = compiler

    def __missing__(self, source: str) -> Code:
        try:
            code: Code = self._compiler(source)
        except Fault as fault:
            raise Fault(f"{source!r:.80}: {fault}") from None
        self[source] = code
        return code


class Program:
    def __init__(
        self,
        automation: Automation,
        faces: Mapping[str, Face],
        zones: Mapping[str, Zone],
        sides: Sequence[Text] = (),
    ) -> None:
        self.automation = automation
        self.faces = faces
        self.zones = zones
        self.sides = sides
        self.expressions = _Compiled(compile_expression)
        self.templates = _Compiled(compile_template)
        self.places: dict[tuple[object, ...], Any] = {}
        """What has been worked out about points on the maps."""
        self.private = {zone.id for zone in zones.values() if zone.audience == "owner"}
        self.piles: dict[str, list[Zone]] = defaultdict(list)
        """By map, the zones on it that are not areas."""
        for zone in zones.values():
            if zone.parent and zone.kind != "area":
                self.piles[zone.parent].append(zone)
        self._faces: dict[str, Traits] = {}
        self._zones: dict[tuple[str, str | None], Traits] = {}

    @cached_property
    def of_table(self) -> Traits:
        return Traits(self._flattened([self.automation.table]))

    def of_face(self, face_id: str) -> Traits:
        if (traits := self._faces.get(face_id)) is None:
            face = self.faces[face_id]
            named = [self.automation.behaviours[name] for name in face.behaviours]
            traits = self._faces[face_id] = Traits(self._flattened(named), face)
        return traits

    def of_zone(self, zone: Zone) -> Traits:
        if (zone.id, None) not in self._zones:
            self._zones[zone.id, None] = Traits(self._flattened(_for(zone, self.automation.zones)))
        return self._zones[zone.id, None]

    def of_region(self, zone: Zone, name: str) -> Traits:
        if (zone.id, name) not in self._zones:
            named = [each[name] for each in _for(zone, self.automation.regions) if name in each]
            self._zones[zone.id, name] = Traits(self._flattened(named))
        return self._zones[zone.id, name]

    @cached_property
    def local_names(self) -> frozenset[str]:
        """The properties that any zone or region declares."""
        regions = [each for named in self.automation.regions.values() for each in named.values()]
        own = [*self.automation.zones.values(), *regions]
        return frozenset(
            name for each in own for one in self._flattened([each]) for name in one.properties
        )

    @cached_property
    def changing_faces(self) -> frozenset[str]:
        """Those whose looks follow properties."""
        return frozenset(face.id for face in self.faces.values() if face.follows_properties)

    @cached_property
    def zones_with_menus(self) -> list[str]:
        return [
            zone.id
            for zone in self.zones.values()
            if (traits := self.of_zone(zone)).entries
            or any(each.label for each in traits.properties.values())
        ]

    def spot(self, zone: Zone) -> tuple[Zone, Point]:
        """Return the map on which a zone lies, and its middle there."""
        if zone.parent is None:
            return zone, geometry.centre(zone)
        box = zone.box
        middle = (box.x + box.width / 2, box.y + box.height / 2) if box else (0, 0)
        return self.zones[zone.parent], middle

    def name_of(self, region: Region) -> str:
        return in_language(region.name, "en")

    def _flattened(self, behaviours: Iterable[Behaviour]) -> list[Behaviour]:
        flat, waiting = [], [*behaviours][::-1]
        while waiting:
            flat.append(behaviour := waiting.pop())
            waiting += [self.automation.behaviours[name] for name in reversed(behaviour.uses)]
            if len(flat) + len(waiting) > limits.BEHAVIOURS:
                raise Overrun("depth")
        return flat


def _for(zone: Zone, by_zone: Mapping[str, Any]) -> list[Any]:
    """Return what is given for a zone by its own id, or by the id of all the seats' copies."""
    return [
        part for key, part in by_zone.items() if key.replace("{seat}", str(zone.owner)) == zone.id
    ]
