"""What the kit needs to know of a manifest, worked out once for each number of seats."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module

Faces = tuple[str, ...]
SCORE = "score"
"""The counter that shows a seat's total."""


class Zoning:
    def __init__(self, manifest: Manifest, seats: int) -> None:
        module = Module(manifest, read=lambda name: b"")
        self.zones, self.faces = module.zones(seats), module.faces
        self.rank = {face: index for index, face in enumerate(self.faces)}
        self.public = {zone.id for zone in self.zones.values() if zone.audience == "all"}
        self.open_to = {
            viewer: {zone.id for zone in self.zones.values() if zone.is_open_to(viewer)}
            for viewer in (None, *range(seats))
        }
        self.dice: list[tuple[str, str]] = []
        """The zone and face of each die."""
        self.score_zones: dict[int, str] = {}
        opening: dict[str, list[str]] = {
            zone.id: [] for zone in self.zones.values() if not zone.endless
        }
        for each in module.placements(seats):
            owner = self.zones[each.zone].owner
            if each.face == SCORE and owner is not None:
                self.score_zones[owner] = each.zone
            elif self.faces[each.face].kind == "die":
                self.dice += [(each.zone, each.face)] * each.count
            elif each.zone in opening:
                opening[each.zone] += [each.face] * each.count
        self.opening = {zone: self.tidy(zone, faces) for zone, faces in opening.items()}
        self.box = Counter(face for faces in opening.values() for face in faces)
        """All the pieces of the game, but for dice and score counters."""

    def __deepcopy__(self, memo: Any) -> "Zoning":
        return self

    def tidy(self, zone: str, faces: Iterable[str]) -> Faces:
        """Sort the pieces of a zone that has no order, so that none can leak or be relied on."""
        if self.zones[zone].ordered:
            return tuple(faces)
        return tuple(sorted(faces, key=self.rank.__getitem__))
